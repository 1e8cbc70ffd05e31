#include "engine/games/duel/design/sheet_cells.hpp"

#include <charconv>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/input_words.hpp"
#include "engine/games/duel/design/field_words.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel::design {
namespace {

/// A sheet may be in any language, whatever the player's is.
bool is_said_for(std::string_view key, const std::string& folded) {
    return std::ranges::any_of(languages(), [&](const ListedLanguage& one) {
        return fold_name(catalogue_of(one.language).say(key)) == folded;
    });
}

/// "1.20E+01" as "12". One with too few figures may have been rounded, and stays as it is.
std::string without_exponent(std::string text) {
    const std::size_t mark = text.find("E+0");
    if (mark == std::string::npos || mark + 4 != text.size() || text.back() < '0' ||
        text.back() > '9')
        return text;
    std::string figures = text.substr(0, mark);
    if (figures.size() != 1 && figures.find_first_of(".,") != 1) return text;
    figures.erase(1, 1);
    const auto whole = static_cast<std::size_t>(text.back() - '0') + 1;
    const bool is_exact =
        figures.size() >= whole && figures.find_first_not_of('0', whole) == std::string::npos;
    return is_exact ? figures.substr(0, whole) : text;
}

Result<Json> number_in(const std::string& cell) {
    const std::string text = without_exponent(normal_form(cell));
    std::int64_t number = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), last, number);
    // A spreadsheet may write 3 as 3.0 or 3,00. With three figures it may be a thousand.
    const std::string_view rest(end, last);
    if (error == std::errc() &&
        (rest.empty() || rest == ".0" || rest == ",0" || rest == ".00" || rest == ",00"))
        return json_number(number);
    return fail(error_of("error.sheet.not_a_number", {{"cell", clean_line(cell, 40)}}));
}

Result<Json> flag_in(const std::string& cell) {
    static const FoldedWords yes("input.sheet.yes");
    static const FoldedWords no("input.sheet.no");
    const std::string word = fold_name(cell);
    if (yes.has(word) || is_said_for("control.yes", word)) return json_flag(true);
    if (no.has(word) || is_said_for("control.no", word)) return json_flag(false);
    return fail(error_of("error.sheet.not_a_flag", {{"cell", clean_line(cell, 40)}}));
}

/// An unknown word stays as it is, for the compiler to name the nearest.
Json word_in(const Field& field, std::string_view cell) {
    const std::string wanted = fold_name(cell);
    auto found = std::ranges::find(field.words, wanted, fold_name);
    for (const ListedLanguage& listed : languages()) {
        const Catalogue& catalogue = catalogue_of(listed.language);
        if (found != field.words.end()) break;
        found = std::ranges::find(field.words, wanted, [&](std::string_view word) {
            return fold_name(catalogue.say(word_key(catalogue, field.name, word)));
        });
    }
    return json_text(found != field.words.end() ? *found : cell);
}

Json words_in(const Field& field, const std::string& cell) {
    std::u32string characters = decode_utf8(normal_form(cell));
    constexpr char32_t ideographic_comma = U'\u3001';
    std::ranges::replace(characters, ideographic_comma, U',');
    const std::string text = encode_utf8(characters);
    Json list = json_list();
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" ,;/|\n", at), text.size());
        if (end > at) list.items.push_back(word_in(field, text.substr(at, end - at)));
        at = end + 1;
    }
    return list;
}

bool is_beyond_ascii(char32_t character) {
    return character > 0x7F;
}

/// A spreadsheet writes `?` for a character that its encoding lacks, or two for a rare one, or
/// else a character that looks like it.
bool is_lossy_copy(std::u32string_view cell, std::u32string_view old) {
    constexpr char32_t wide_question_mark = U'\uFF1F';
    bool has_lost = false;
    for (const char32_t character : old) {
        if (cell.empty() || (cell[0] != character && !is_beyond_ascii(character))) return false;
        if (cell[0] != character && cell[0] != U'?' && is_beyond_ascii(cell[0])) return false;
        has_lost |= cell[0] == U'?' && character != U'?' && character != wide_question_mark;
        cell.remove_prefix(character > 0xFFFF && cell.starts_with(U"??") ? 2 : 1);
    }
    return has_lost && cell.empty();
}

}  // namespace

std::span<const Column> columns() {
    static const Field tribe_name{"name", Field::Takes::translated};
    static const Field tribe_plural{"plural", Field::Takes::text};
    static const std::vector<Column> table = [] {
        std::vector<Column> all;
        const auto add = [&](const Field& field, Column::Of of) {
            const std::string name =
                (of == Column::Of::tribe ? "tribe_" : "") + std::string(field.name);
            all.push_back({name, &field, of});
            if (field.takes != Field::Takes::translated) return;
            for (const ListedLanguage& one : languages().subspan(1))
                all.push_back({name + '_' + one.code, &field, of, one.language});
        };
        for (const Field& field : shapes().front().fields) {
            if (field.takes != Field::Takes::art) add(field, Column::Of::card);
            for (const Field& one : art_fields()) {
                if (field.takes == Field::Takes::art) add(one, Column::Of::art);
            }
        }
        add(tribe_name, Column::Of::tribe);
        add(tribe_plural, Column::Of::tribe);
        return all;
    }();
    return table;
}

const Column* column_called(std::string_view heading) {
    static const auto by_heading = [] {
        std::map<std::string, const Column*, std::less<>> all;
        for (const Column& column : columns()) all.emplace(fold_name(column.name), &column);
        // Each is written as WORD=COLUMN.
        for (const std::string& synonym : input_words("input.sheet.columns")) {
            const std::size_t sign = synonym.find('=');
            const auto named = all.find(fold_name(synonym.substr(sign + 1)));
            if (named != all.end()) all.emplace(fold_name(synonym.substr(0, sign)), named->second);
        }
        for (const ListedLanguage& listed : languages()) {
            const Catalogue& catalogue = catalogue_of(listed.language);
            for (const Column& column : columns()) {
                const bool is_translated = column.field->takes == Field::Takes::translated;
                if (column.of == Column::Of::tribe ||
                    (is_translated && column.language != catalogue.language()))
                    continue;
                const std::string key = "design.field." + std::string(column.field->name);
                all.emplace(fold_name(catalogue.say(key)), &column);
            }
        }
        return all;
    }();
    const auto found = by_heading.find(fold_name(heading));
    return found == by_heading.end() ? nullptr : found->second;
}

bool is_for_remarks(std::string_view heading) {
    static const FoldedWords remarks("input.sheet.remark_column");
    return heading.starts_with('#') || remarks.has(fold_name(heading));
}

Result<Json> value_of_cell(const Field& field, const std::string& cell) {
    switch (field.takes) {
        case Field::Takes::number: return number_in(cell);
        case Field::Takes::flag: return flag_in(cell);
        case Field::Takes::faction:
        case Field::Takes::keyword:
        case Field::Takes::word:
            return field.count == Field::Count::one ? word_in(field, cell) : words_in(field, cell);
        case Field::Takes::part:
            return parse_json(cell).map_error(
                [](const Error& error) { return error.without_line(); });
        default: return json_text(cell);
    }
}

CellLoss loss_in(const Column& column, const std::string& cell, const std::string& old) {
    if (cell == old || cell.find('?') == std::string::npos) return CellLoss::none;
    const std::u32string now = decode_utf8(cell);
    const std::u32string before = decode_utf8(old);
    if (is_lossy_copy(now, before)) return CellLoss::of_the_old;
    const bool needs_unicode = !listing_of(column.language).has_latin_letters;
    const bool has_run = cell.find("??") != std::string::npos;
    if (needs_unicode && std::ranges::none_of(now, is_beyond_ascii)) return CellLoss::of_the_new;
    const bool is_suspect = needs_unicode || std::ranges::any_of(before, is_beyond_ascii) ||
                            column.field->takes == Field::Takes::part;
    const bool has_more = std::ranges::count(cell, '?') > std::ranges::count(old, '?');
    return has_more && (fold_name(cell).empty() || (has_run && is_suspect)) ? CellLoss::of_the_new
                                                                            : CellLoss::none;
}

std::string cell_of_value(const Field& field, const Json& value) {
    if (field.takes == Field::Takes::part) return on_one_line(value);
    if (value.kind == Json::Kind::string) return value.text;
    if (value.kind != Json::Kind::array) return on_one_line(value);
    std::string words;
    for (const Json& item : value.items)
        words += (words.empty() ? "" : field.takes == Field::Takes::tribe ? ", " : " ") + item.text;
    return words;
}

}  // namespace cardhall::duel::design
