#include "engine/duel/decks/deck_list.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "engine/duel/decks/list_entry.hpp"
#include "engine/duel/decks/list_lines.hpp"
#include "engine/duel/decks/list_words.hpp"
#include "engine/duel/decks/share_code.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t most_list_lines = 2000;
/// Finding the nearest name reads them all.
constexpr int most_list_hints = 40;

class ListReader {
public:
    ListReader(const CardNames& names, std::vector<ListLine> lines)
        : names_(names), pool_(names.pool), list_{.lines = std::move(lines)} {
        int next = 1;
        for (const ListLine& line : list_.lines) {
            const auto number = numbered(line.text);
            if (number && next > 0) next = number->first == next ? next + 1 : 0;
        }
        is_numbered_ = next > 2;
    }

    Result<DeckList> read() && {
        for (ListLine& line : list_.lines) {
            line.fate = fate_of(line);
            has_begun_ = has_begun_ || line.fate != LineFate::comment || columns_;
        }
        add_entries();
        if (const Result<> taken = take_codes(); !taken) return fail(taken.error());
        if (file().deck.hero == CardId::none && file().missing_hero.empty()) infer_hero();
        return std::move(list_);
    }

private:
    DeckFile& file() { return list_.file; }

    LineFate fate_of(ListLine& line) {
        const bool is_a_name = !names_.exactly(line.text).empty();
        if (const auto comment = comment_in(line.text); comment && !is_a_name)
            return take_comment(line, *comment);
        if (!is_a_name && !share_code_in(line.text).empty() && !line.text.ends_with('>') &&
            read_entry(names_, line.text).cards.empty()) {
            codes_.push_back(&line);
            return LineFate::comment;
        }
        ListEntry entry = entry_in(line);
        if (entry.cards.empty()) {
            if (const auto fate = take_other(line, entry)) return *fate;
        }
        if (is_aside_) return LineFate::aside;
        if (entry.cards.size() == 1 && pool_[entry.cards[0]].type == CardType::hero)
            return take_hero(entry.cards[0]);
        if (entry.cards.size() > 1) line.nearest = pool_[entry.cards[0]].id;
        const std::size_t found =
            entries_.emplace_back(&line, std::move(entry)).second.cards.size();
        return found == 1 ? LineFate::card : found == 0 ? LineFate::unknown : LineFate::ambiguous;
    }

    [[nodiscard]] ListEntry entry_in(const ListLine& line) const {
        ListEntry entry = read_entry(names_, line.text);
        if (const auto cells = columns_ ? columns_->pick_from(line.text) : std::nullopt) {
            ListEntry picked = read_entry(names_, *cells);
            if (!picked.cards.empty() || entry.cards.empty()) return picked;
        }
        const auto number = numbered(line.text);
        // "2. Wisp" is the second of a numbered list, or else two of them.
        const bool is_whole_name = entry.name == line.text && !entry.cards.empty() &&
                                   (!is_numbered_ || !names_.exactly(line.text).empty());
        if (!number || is_whole_name) return entry;
        entry = read_entry(names_, number->second);
        if (!is_numbered_ && !entry.copies) entry.copies = number->first;
        return entry;
    }

    LineFate take_comment(ListLine& line, std::string_view comment) {
        if (const auto label = label_in(comment); label && label->kind != ListLabel::Kind::aside)
            return take_label(line, *label);
        if (const std::vector<CardId> cards = names_.loosely(comment); !cards.empty()) {
            if (pool_[cards[0]].type == CardType::hero && file().deck.hero == CardId::none)
                return take_hero(cards[0]);
        }
        const ListHeading heading = heading_in(comment);
        if (heading != ListHeading::none) is_aside_ = heading == ListHeading::aside;
        const bool is_title = !has_begun_ && heading == ListHeading::none &&
                              !fold_name(comment).empty() && !read_entry(names_, comment).copies;
        return is_title ? take_title(comment) : LineFate::comment;
    }

    /// A line with no known card in it. Nothing if it is meant as a card all the same.
    std::optional<LineFate> take_other(ListLine& line, const ListEntry& entry) {
        if (line.text.ends_with('>') && entry.copies) return std::nullopt;
        if (const std::optional<ListColumns> columns = columns_in(line.text)) {
            columns_ = columns;
            return LineFate::comment;
        }
        const ListHeading heading = heading_in(line.text);
        const auto label = label_in(line.text);
        const bool names_faction =
            label && (label->kind == ListLabel::Kind::hero ||
                      (label->kind == ListLabel::Kind::title && faction_called(label->value)));
        if (heading != ListHeading::none && !names_faction) {
            is_aside_ = heading == ListHeading::aside;
            has_begun_ = has_begun_ || !line.text.starts_with("sep=");
            return LineFate::comment;
        }
        if (label) return take_label(line, *label);
        if (line.text.find_first_not_of(" \t,;\"-=_*~.|+:`") == std::string::npos)
            return LineFate::comment;
        const bool is_slip = suggest(line, entry.name);
        const bool has_count = entry.copies && *entry.copies <= static_cast<int>(max_deck) &&
                               !ends_with_version(line.text);
        if (is_slip || has_count || has_card_in_a_cell(line.text)) return std::nullopt;
        if (!has_begun_ && !line.text.ends_with(':')) return take_title(lone_cell(line.text));
        if (!is_marked_as_heading(line.text)) return std::nullopt;
        is_aside_ = false;
        return LineFate::comment;
    }

    [[nodiscard]] bool has_card_in_a_cell(std::string_view line) const {
        constexpr std::string_view separators = ",;\t";
        return !names_.loosely(line.substr(0, line.find_first_of(separators))).empty() ||
               !names_.loosely(line.substr(line.find_last_of(separators) + 1)).empty();
    }

    /// Returns whether the text is surely a slip for the name that it notes.
    bool suggest(ListLine& line, std::string_view text) {
        if (hints_left_-- <= 0) return false;
        const CardNames::Near near = names_.nearest(text);
        line.nearest = pool_[near.card].name(near.language);
        return near.is_close;
    }

    LineFate take_label(ListLine& line, const ListLabel& label) {
        switch (label.kind) {
            case ListLabel::Kind::title: return take_title(label.value);
            case ListLabel::Kind::remark: return LineFate::comment;
            case ListLabel::Kind::aside: return LineFate::aside;
            case ListLabel::Kind::hero: break;
        }
        ListEntry entry = read_entry(names_, label.value);
        if (label.value.ends_with('>')) entry = read_entry(names_, "1 " + label.value);
        std::erase_if(entry.cards, [&](CardId card) { return pool_[card].type != CardType::hero; });
        if (!entry.cards.empty()) return take_hero(entry.cards[0]);
        if (const std::optional<Faction> faction = faction_called(label.value)) {
            faction_ = faction;
            return LineFate::hero;
        }
        // People call a hero by one word of the name.
        const auto words = [](std::string_view name) { return '_' + slug_of(name, "") + '_'; };
        std::vector<CardId> heroes = pool_.heroes;
        std::erase_if(heroes, [&](CardId hero) {
            return words(pool_[hero].name(Language::english)).find(words(label.value)) ==
                   std::string::npos;
        });
        if (heroes.size() == 1 && !label.value.ends_with('>')) return take_hero(heroes.front());
        suggest(line, entry.name);
        if (file().deck.hero == CardId::none) file().missing_hero = entry.name;
        return LineFate::unknown;
    }

    LineFate take_title(std::string_view title) {
        if (file().name != Translated{}) return LineFate::comment;
        file().name = {{clean_line(title, most_line_characters)}};
        return LineFate::title;
    }

    LineFate take_hero(CardId hero) {
        CardId& own = file().deck.hero;
        if (own != CardId::none && own != hero) return LineFate::second_hero;
        own = hero;
        file().missing_hero.clear();
        return LineFate::hero;
    }

    void add_entries() {
        const bool brackets_count = std::ranges::any_of(entries_, [&](const auto& one) {
            const ListEntry& entry = one.second;
            return entry.bracketed && entry.cards.size() == 1 &&
                   pool_[entry.cards[0]].cost != entry.bracketed;
        });
        std::map<CardId, int> held;
        for (const auto& [line, entry] : entries_) {
            const int copies =
                entry.copies.value_or(brackets_count ? entry.bracketed.value_or(1) : 1);
            const bool is_known = line->fate == LineFate::card;
            const int so_far = is_known                              ? held[entry.cards[0]]
                               : file().missing.contains(entry.name) ? file().missing[entry.name]
                                                                     : 0;
            if (so_far + copies > static_cast<int>(max_deck)) {
                if (is_known) line->fate = LineFate::too_many;
            } else if (is_known) {
                held[entry.cards[0]] += copies;
                std::fill_n(std::back_inserter(file().deck.cards), copies, entry.cards[0]);
            } else if (copies > 0) {
                file().missing[entry.name] += copies;
            }
        }
    }

    /// A code is the deck if no line names a card, and must otherwise agree with them.
    Result<> take_codes() {
        for (ListLine* line : codes_) {
            Result<DeckFile> coded = read_share_code(pool_, share_code_in(line->text));
            if (!coded) return fail(fmt::format("line {}: {}", line->number, coded.error().text));
            const CardId hero = file().deck.hero;
            const bool has_cards = !file().deck.cards.empty() || !file().missing.empty();
            if ((hero != CardId::none && coded->deck.hero != hero) ||
                (has_cards && counted(pool_, coded->deck) != counted(pool_, file().deck))) {
                line->fate = LineFate::other_code;
            } else if (!has_cards) {
                if (coded->name == Translated{}) coded->name = file().name;
                file() = std::move(*coded);
                line->fate = LineFate::card;
            } else {
                file().deck.hero = coded->deck.hero;
            }
        }
        return {};
    }

    void infer_hero() {
        if (pool_.heroes.empty()) return;
        list_.is_hero_inferred = true;
        file().deck.hero = std::ranges::max(pool_.heroes, {}, [&](CardId hero) {
            const Faction faction = pool_[hero].faction;
            return std::pair(
                faction == faction_, std::ranges::count_if(file().deck.cards, [&](CardId card) {
                    return pool_[card].faction == faction && faction != Faction::neutral;
                }));
        });
    }

    const CardNames& names_;
    const Pool& pool_;
    DeckList list_;
    std::vector<std::pair<ListLine*, ListEntry>> entries_;
    std::vector<ListLine*> codes_;
    std::optional<Faction> faction_;
    std::optional<ListColumns> columns_;
    bool is_numbered_ = false;
    bool has_begun_ = false;
    bool is_aside_ = false;
    int hints_left_ = most_list_hints;
};

Result<DeckList> read_list_text(const CardNames& names, const std::string& text) {
    std::vector<ListLine> lines = lines_of_list(text);
    if (lines.empty()) return fail("there is no deck here: it is empty");
    if (lines.size() > most_list_lines)
        return fail(fmt::format("a deck list has at most {} lines", most_list_lines));
    // A long code may have been wrapped, and is longer than a line may be.
    if (is_share_code(lines.front().text)) {
        if (Result<DeckFile> coded = read_share_code(names.pool, text)) {
            for (ListLine& line : lines) line.fate = LineFate::card;
            return DeckList{std::move(*coded), std::move(lines)};
        }
    }
    return ListReader(names, std::move(lines)).read();
}

std::string with_origin(const Path& origin, const std::string& text) {
    return origin.empty() ? text : origin.string() + ": " + text;
}

}  // namespace

Error error_for(const ListLine& line, const Path& origin) {
    constexpr std::array<std::string_view, 6> causes{
        "unknown card",
        "several cards have this name; give an id",
        "more copies than a deck can hold",
        "a deck has one hero, and this is a second",
        "left out, since Duel has no sideboard",
        "this share code is of another deck than the list"};
    const bool has_name = line.fate == LineFate::unknown && !line.nearest.empty() &&
                          line.text.find(line.nearest) != std::string::npos;
    const std::string_view cause =
        has_name ? "unknown card, or a count that cannot be read"
                 : causes.at(index_of(line.fate) - index_of(LineFate::unknown));
    const std::string hint =
        line.nearest.empty() ? "" : fmt::format("; the nearest is \"{}\"", line.nearest);
    return {with_origin(origin, fmt::format("line {}: \"{}\": {}{}", line.number,
                                            clean_line(line.text, 80), cause, hint))};
}

Result<DeckList> read_deck_list(const Pool& pool, const std::string& bytes, const Path& origin,
                                const std::string& encoding) {
    const auto placed = [&](const Error& error) { return Error{with_origin(origin, error.text)}; };
    const Result<DecodedText> decoded = decode_text(bytes, encoding);
    if (!decoded) return fail(placed(decoded.error()));
    const std::string& text = decoded->text;
    if (text.find('\0') != std::string::npos) return fail(placed({"this is not a text file"}));
    const Result<Json> json = parse_json(text);
    const bool is_json = (json && json->kind == Json::Kind::object) ||
                         text.find("\"cardhall_deck\"") != std::string::npos ||
                         fold_name(origin.extension().string()) == "json";
    if (is_json) {
        if (!json) return fail(placed(json.error()));
        return read_deck(pool, *json, origin).map([&](DeckFile file) {
            return DeckList{.file = std::move(file), .encoding = decoded->encoding};
        });
    }
    Result<DeckList> list = read_list_text(CardNames(pool), text).map_error(placed);
    if (!list) return list;
    list->encoding = decoded->encoding;
    DeckFile& file = list->file;
    file.id = origin.stem().string();
    if (file.name == Translated{}) file.name = {{file.id}};
    for (const ListLine& line : list->lines) {
        if (line.fate >= LineFate::unknown && line.fate != LineFate::aside)
            file.unknown_cards.push_back(error_for(line, origin));
    }
    return list;
}

Result<DeckList> open_deck_list(const Pool& pool, const Path& file, const std::string& encoding) {
    return read_file(file, max_deck_bytes).and_then([&](const std::string& bytes) {
        return read_deck_list(pool, bytes, file, encoding);
    });
}

std::string write_deck_list(const Pool& pool, const DeckFile& file, Language language) {
    const CardNames names(pool);
    std::string text;
    if (file.name != Translated{}) text = fmt::format("# Deck: {}\n", file.name.in(language));
    const Definition& hero = pool[file.deck.hero];
    if (!file.missing_hero.empty()) {
        text += fmt::format("# Hero: <{}>\n", file.missing_hero);
    } else if (file.deck.hero != CardId::none) {
        const std::string& name = hero.name(language);
        const bool is_plain =
            names.exactly(name) == std::vector{file.deck.hero} && !name.ends_with('>');
        text += fmt::format("# Hero: {}{}\n", name, is_plain ? "" : " <" + hero.id + '>');
    }
    for (const auto& [card, copies] : counted(pool, file.deck)) {
        const std::string line = fmt::format("{} {}", copies, pool[card].name(language));
        const ListEntry back = read_entry(names, tidy_line(line));
        const bool is_plain =
            back.cards == std::vector{card} && back.copies == copies && !numbered(line);
        text += is_plain ? line + '\n' : fmt::format("{} <{}>\n", line, pool[card].id);
    }
    for (const auto& [name, copies] : file.missing) text += fmt::format("{} <{}>\n", copies, name);
    return text;
}

}  // namespace cardhall::duel
