#include "engine/games/duel/design/card_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/csv.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/design/sheet_cells.hpp"
#include "engine/games/duel/design/sheet_names.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel::design {
namespace {

constexpr std::size_t most_rows_above_header = 20;
constexpr std::size_t most_sheet_problems = 200;

struct Table {
    std::vector<CsvRow> rows;
    std::size_t header = 0;
    std::ptrdiff_t known_columns = 0;
};

/// Without the blanks around it, of any width.
std::string trimmed(const std::string& cell) {
    constexpr std::u32string_view blanks = U" \t\n\u00A0\u3000\u200B\uFEFF";
    std::u32string text = decode_utf8(cell);
    text.erase(0, text.find_first_not_of(blanks));
    text.erase(text.find_last_not_of(blanks) + 1);
    return encode_utf8(text);
}

/// The separator is the one that gives a header with the most known columns.
Result<Table> table_in(std::string_view text) {
    Table best;
    std::optional<Error> fault;
    for (const char separator : {',', ';', '\t', '|'}) {
        if (text.find(separator) == std::string_view::npos) continue;
        Result<std::vector<CsvRow>> rows = read_csv(text, separator);
        if (!rows && !fault) fault = rows.error();
        for (std::size_t i = 0; rows && i < std::min(rows->size(), most_rows_above_header); ++i) {
            const std::span cells =
                std::span((*rows)[i]).first(std::min<std::size_t>((*rows)[i].size(), 200));
            const auto known = std::ranges::count_if(cells, column_called);
            if (known < 2) continue;
            if (known > best.known_columns) best = {std::move(*rows), i, known};
            break;
        }
    }
    if (best.known_columns > 0) return best;
    return fail(fault.value_or(error_of("error.sheet.no_header")));
}

std::string in_quotes(const std::vector<std::string>& ids) {
    return fmt::format(R"("{}")", fmt::join(ids, R"(", ")"));
}

Error lost_cell(const Column& column, const std::string& cell, const Error& outcome) {
    return at_place(column.name, error_of("error.sheet.lost",
                                          {{"cell", clean_line(cell, 40)}, {"outcome", outcome}}));
}

bool is_comment_row(const CsvRow& cells) {
    return (cells.front().starts_with('#') || cells.front().starts_with("```")) &&
           std::all_of(cells.begin() + 1, cells.end(), std::mem_fn(&std::string::empty));
}

/// Sets one field of a card, a tribe or a card's art, or clears it for an empty cell.
Result<> put_cell(Json& object, const Column& column, const std::string& cell) {
    const Field& field = *column.field;
    if (field.takes == Field::Takes::translated) {
        Translated text = translated_in(object, field.name);
        text.set(column.language, cell);
        if (text.empty()) {
            erase_member(object, field.name);
        } else if (text != translated_in(object, field.name)) {
            set_member(object, field.name, json_of(text));
        }
        return {};
    }
    const Json* old = object.find(field.name);
    if (old != nullptr && cell_of_value(field, *old) == cell) return {};
    if (cell.empty()) {
        erase_member(object, field.name);
        return {};
    }
    return value_of_cell(field, cell).map([&](Json value) {
        set_member(object, field.name, std::move(value));
    });
}

/// People fill a column that does not concern a card with a dash, a zero or a "no".
void drop_fillers(Json& card) {
    const std::optional<CardType> type = enum_named<CardType>(text_in(card, "type"));
    if (!type) return;
    const std::vector<std::string_view> allowed = fields_of(*type);
    std::erase_if(card.items, [&](const Json& member) {
        const bool is_filler = member.number == 0 && (member.kind == Json::Kind::integer ||
                                                      member.kind == Json::Kind::boolean);
        return is_filler && std::ranges::count(allowed, member.key) == 0;
    });
}

std::string cell_for(const Json& card, const Column& column, const Pool& pool) {
    const Field& field = *column.field;
    if (column.of == Column::Of::tribe) {
        const auto tribe = std::ranges::find(pool.tribes, text_in(card, "tribe"), &Tribe::id);
        if (tribe == pool.tribes.end()) return "";
        return field.name == "plural" ? tribe->noun.plural
                                      : tribe->noun.name.only_in(column.language);
    }
    if (field.takes == Field::Takes::translated)
        return translated_in(card, field.name).only_in(column.language);
    const Json* holder = column.of == Column::Of::art ? card.find("art") : &card;
    const Json* value = holder != nullptr ? holder->find(field.name) : nullptr;
    return value != nullptr ? cell_of_value(field, *value) : "";
}

class SheetReader {
public:
    SheetReader(std::span<const StoredCard> stored, const Pool& pool, std::string_view pack)
        : pool_(pool), pack_(pack) {
        for (const StoredCard& card : stored) {
            stored_.emplace(text_in(card.json, "id"), &card.json);
            taken_.insert(text_in(card.json, "id"));
            const Translated names = translated_in(card.json, "name");
            for (const std::string& name : names.texts())
                by_name_[name].insert(text_in(card.json, "id"));
        }
    }

    CardSheet read(const DecodedText& file) && {
        is_lossless_ = file.encoding.is_marked;
        const Result<Table> table = table_in(file.text);
        if (!table) return {.problems = {{0, table.error()}}};
        for (const CsvRow& written : table->rows) {
            CsvRow cells;
            std::ranges::transform(written, std::back_inserter(cells), trimmed);
            const auto first = std::ranges::find_if_not(cells, &std::string::empty);
            if (row_++ == table->header) {
                read_header(cells);
                if (!sheet_.problems.empty()) break;
            } else if (first == cells.end() || cells == header_) {
                continue;
            } else if (row_ <= table->header || is_comment_row(cells)) {
                const auto* key =
                    row_ <= table->header ? "error.sheet.title" : "error.sheet.comment";
                sheet_.remarks.push_back(
                    on_row(row_, error_of(key, {{"text", clean_line(*first, 60)}})));
            } else if (sheet_.problems.size() < most_sheet_problems) {
                read_row(cells);
            }
        }
        // An empty pack is exported as the names of all the columns.
        if (sheet_.edit.cards.empty() && sheet_.problems.empty() &&
            table->known_columns < std::ssize(columns()))
            sheet_.problems.push_back({0, error_of("error.sheet.no_card")});
        return std::move(sheet_);
    }

private:
    void complain(const Error& cause) {
        sheet_.problems.push_back({static_cast<std::uint32_t>(row_), cause});
    }

    void read_header(const CsvRow& cells) {
        header_ = cells;
        std::vector<std::string_view> names;
        for (const Column& column : columns()) names.emplace_back(column.name);
        for (const std::string& heading : cells) {
            const Column* column = column_called(heading);
            if (column != nullptr && std::ranges::count(columns_, column) > 0)
                complain(error_of("error.sheet.column_twice", {{"column", column->name}}));
            if (column == nullptr && !heading.empty() && !is_for_remarks(heading)) {
                complain(error_of("error.sheet.unknown_column",
                                  {{"column", clean_line(heading, 60)},
                                   {"nearest", nearest_name(heading, names)}}));
            }
            columns_.push_back(column);
            if (sheet_.problems.size() >= most_sheet_problems) return;
        }
    }

    [[nodiscard]] std::string cell_in(const CsvRow& cells, std::string_view heading) const {
        const auto place = static_cast<std::size_t>(
            std::ranges::find(columns_, column_called(heading)) - columns_.begin());
        return place < std::min(cells.size(), columns_.size()) ? cells[place] : "";
    }

    Result<std::string> id_of(const CsvRow& cells) {
        if (std::string id = cell_in(cells, "id"); !id.empty()) return id;
        Translated name(cell_in(cells, "name"));
        for (const ListedLanguage& one : languages().subspan(1))
            name.set(one.language, cell_in(cells, "name_" + one.code));
        const std::string& first = name.in(Language::english);
        if (first.empty()) return fail(error_of("error.sheet.no_name"));
        std::set<std::string>& ids = by_name_[first];
        if (ids.empty()) ids.insert(free_id(name, taken_));
        if (ids.size() == 1) return *ids.begin();
        return fail(error_of(
            "error.card.ambiguous",
            {{"name", clean_line(first, 60)}, {"ids", in_quotes({ids.begin(), ids.end()})}}));
    }

    /// Question marks in a file that is marked as Unicode were typed, unless they stand for just
    /// what the card has.
    [[nodiscard]] CellLoss loss_of(const Column& column, const std::string& cell,
                                   const std::string& old) const {
        const CellLoss loss = loss_in(column, cell, old);
        return is_lossless_ && loss == CellLoss::of_the_new ? CellLoss::none : loss;
    }

    /// Whether the cell that says which card the row is was lost. That is then reported.
    bool has_lost_its_key(const CsvRow& cells) {
        std::vector<std::string> headings{"id", "name"};
        headings.reserve(1 + languages().size());
        for (const ListedLanguage& one : languages().subspan(1))
            headings.push_back("name_" + one.code);
        for (const std::string& heading : headings) {
            const std::string cell = cell_in(cells, heading);
            if (cell.empty()) continue;
            if (stored_.contains(cell) || by_name_.contains(cell)) return false;
            const Column& column = *column_called(heading);
            const auto was_it = [&](const auto& one) {
                return loss_in(column, cell, one.first) == CellLoss::of_the_old;
            };
            const bool is_lost = loss_of(column, cell, "") != CellLoss::none ||
                                 (cell.find('?') != std::string::npos &&
                                  (heading == "id" ? std::ranges::any_of(stored_, was_it)
                                                   : std::ranges::any_of(by_name_, was_it)));
            if (is_lost) complain(lost_cell(column, cell, error_of("error.sheet.lost.card")));
            return is_lost;
        }
        return false;
    }

    /// Whether the cell was lost. That is then reported, and the card keeps what it has.
    bool passes_over(const Column& column, const std::string& cell, const Json& card) {
        if (cell.find('?') == std::string::npos) return false;
        const std::string old = cell_for(card, column, pool_);
        const CellLoss loss = loss_of(column, cell, old);
        if (loss == CellLoss::none) return false;
        if (loss == CellLoss::of_the_new && column.field->takes != Field::Takes::translated) {
            complain(lost_cell(column, cell, error_of("error.sheet.lost.unreadable")));
        } else {
            const Error outcome =
                old.empty() ? error_of("error.sheet.lost.left_out")
                            : error_of("error.sheet.lost.kept", {{"old", clean_line(old, 40)}});
            sheet_.losses.push_back(on_row(row_, lost_cell(column, cell, outcome)));
        }
        return true;
    }

    void read_row(const CsvRow& cells) {
        if (has_lost_its_key(cells)) return;
        const Result<std::string> found = id_of(cells);
        if (!found) return complain(found.error());
        const std::string& id = *found;
        if (const auto [earlier, is_new] = rows_.try_emplace(id, row_); !is_new)
            return complain(
                error_of("error.sheet.card_twice", {{"id", id}, {"row", earlier->second}}));
        taken_.insert(id);
        const auto old = stored_.find(id);
        Json card = old != stored_.end() ? *old->second : json_object();
        const Json* old_art = card.find("art");
        Json art = old_art && old_art->kind == Json::Kind::object ? *old_art : json_object();
        Json tribe = json_object();
        for (std::size_t i = 0; i < std::max(cells.size(), columns_.size()); ++i) {
            const Column* column = i < columns_.size() ? columns_[i] : nullptr;
            std::string cell = i < cells.size() ? cells[i] : "";
            if (column == nullptr) {
                if (!cell.empty() && (i >= header_.size() || header_[i].empty()))
                    complain(error_of("error.sheet.no_heading", {{"cell", clean_line(cell, 60)}}));
                continue;
            }
            if (column->name == "id" || passes_over(*column, cell, card)) continue;
            if (cell == "-" && column->field->takes != Field::Takes::translated) cell.clear();
            Json& holder = column->of == Column::Of::art     ? art
                           : column->of == Column::Of::tribe ? tribe
                                                             : card;
            if (const Result<> put = put_cell(holder, *column, cell); !put)
                complain(at_place(column->name, put.error()));
        }
        set_member(card, "id", json_text(id));
        settle_tribes(card, std::move(tribe));
        settle_faction(card, pool_);
        settle_keywords(card, pool_, pack_);
        drop_fillers(card);
        finish_card(std::move(card), std::move(art), old == stored_.end());
    }

    void finish_card(Json card, Json art, bool is_new) {
        const auto type = enum_named<CardType>(text_in(card, "type")).value_or(CardType{});
        if (is_new && art.find("glyph") == nullptr && art.find("image") == nullptr)
            set_member(art, "glyph", json_text(plain_glyph(type)));
        art.items.empty() ? erase_member(card, "art") : set_member(card, "art", std::move(art));
        if (is_new) {
            std::ranges::stable_sort(card.items, {}, [](const Json& member) {
                return shapes().front().field(member.key);
            });
        }
        set_lines(card, static_cast<std::uint32_t>(row_));
        sheet_.edit.cards.push_back(std::move(card));
    }

    /// A tribe goes by its id or its name. One that is unknown is made, if the row names it.
    void settle_tribes(Json& card, Json described) {
        const std::string written = text_in(card, "tribe");
        const auto is_known = [&](const std::string& id) {
            return std::ranges::count(pool_.tribes, id, &Tribe::id) > 0 ||
                   std::ranges::any_of(sheet_.edit.world,
                                       [&](const WorldEdit& one) { return one.json.key == id; });
        };
        if (written.empty() || is_known(written)) return;
        const std::vector<std::string> names =
            tribes_called(pool_, written).empty() ? names_in(written) : std::vector{written};
        if (names.size() == 1 && described.find("name") != nullptr) {
            described.key = written;
            set_lines(described, static_cast<std::uint32_t>(row_));
            return sheet_.edit.world.push_back({WorldPart::tribe, std::move(described)});
        }
        Json ids = json_list();
        for (const std::string& name : names) {
            const std::vector<std::string> found =
                is_known(name) ? std::vector{name} : tribes_called(pool_, name);
            ids.items.push_back(json_text(found.size() == 1 ? found.front() : name));
            if (found.size() > 1)
                complain(error_of("error.sheet.ambiguous_tribe",
                                  {{"name", clean_line(name, 60)}, {"ids", in_quotes(found)}}));
        }
        if (!ids.items.empty())
            set_member(card, "tribe", ids.items.size() == 1 ? ids.items.front() : ids);
    }

    const Pool& pool_;
    std::string_view pack_;
    std::map<std::string, const Json*> stored_;
    std::map<std::string, std::set<std::string>> by_name_;
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> rows_;
    CsvRow header_;
    std::vector<const Column*> columns_;
    std::size_t row_ = 0;  ///< from 1
    bool is_lossless_ = false;
    CardSheet sheet_;
};

}  // namespace

Error on_row(std::size_t row, const Error& cause) {
    return error_of("error.on_row", {{"line", row}, {"cause", cause}});
}

CardSheet read_card_sheet(const DecodedText& file, std::span<const StoredCard> stored,
                          const Pool& pool, std::string_view pack) {
    return SheetReader(stored, pool, pack).read(file);
}

std::string write_card_sheet(std::span<const StoredCard> cards, const Pool& pool) {
    std::vector<CsvRow> rows(1);
    for (const Column& column : columns()) rows.back().push_back(column.name);
    for (const StoredCard& card : cards) {
        CsvRow& row = rows.emplace_back();
        for (const Column& column : columns()) row.push_back(cell_for(card.json, column, pool));
    }
    return write_csv(rows);
}

}  // namespace cardhall::duel::design
