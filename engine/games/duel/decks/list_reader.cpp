#include "engine/games/duel/decks/list_reader.hpp"

#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/decks/list_lines.hpp"
#include "engine/games/duel/decks/list_shape.hpp"
#include "engine/games/duel/decks/list_words.hpp"
#include "engine/games/duel/decks/share_code.hpp"

namespace cardhall::duel {
namespace {

/// A list may have a line for every card that is loaded, but only so many that name none.
constexpr std::size_t most_list_lines = 200'000;
constexpr std::size_t most_other_lines = 2000;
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
        are_cards_in_comments_ = has_cards_only_in_comments();
    }

    Result<DeckList> read(ListKind kind) && {
        if (const Result<> taken = take_lines(); !taken) return fail(taken.error());
        if (kind == ListKind::cube) whole_deck_ = std::numeric_limits<int>::max() / 2;
        settle_brackets(pool_, entries_);
        take_out_other_text(entries_, whole_deck_);
        take_out_surplus(pool_, entries_, whole_deck_);
        for (ListLine& line : list_.lines) {
            if (line.fate == LineFate::title && title_ == nullptr)
                take_title(line, lone_cell(line.text));
            if (line.fate == LineFate::title && title_ != &line) line.fate = LineFate::comment;
        }
        add_entries();
        if (const Result<> taken = take_codes(); !taken) return fail(taken.error());
        if (file().deck.hero == CardId::none && file().missing_hero.empty()) infer_hero();
        return std::move(list_);
    }

private:
    DeckFile& file() { return list_.file; }

    /// Some programs write a code that only they can read, and the cards above it as comments.
    [[nodiscard]] bool has_cards_only_in_comments() const {
        bool has_cards = false;
        for (const ListLine& line :
             std::span(list_.lines).first(std::min(list_.lines.size(), most_other_lines))) {
            const auto comment = comment_in(line.text);
            if (!comment && is_foreign_code(line.text) && line.code.empty()) continue;
            if (comment && label_in(*comment)) continue;
            const ListEntry entry = read_entry(names_, comment.value_or(line.text));
            const bool is_card = !entry.cards.empty() && !is_hero(entry);
            if (!comment && (is_card || entry.is_count_first || !line.code.empty())) return false;
            has_cards |= is_card && entry.copies;
        }
        return has_cards;
    }

    [[nodiscard]] bool is_hero(const ListEntry& entry) const {
        return entry.cards.size() == 1 && pool_[entry.cards[0]].type == CardType::hero;
    }

    Result<> take_lines() {
        std::size_t others = 0;
        for (ListLine& line : list_.lines) {
            line.fate = fate_of(line);
            has_begun_ = has_begun_ || line.fate != LineFate::comment || columns_;
            if (line.fate != LineFate::card && !line.text.ends_with('>') &&
                ++others > most_other_lines)
                return fail(error_of("error.list.most_other_lines", {{"most", most_other_lines}}));
        }
        return {};
    }

    LineFate fate_of(ListLine& line) {
        const bool is_a_name = !names_.exactly(line.text).empty();
        if (const auto comment = comment_in(line.text); comment && !is_a_name)
            return take_comment(line, *comment);
        ListedCard card{&line, entry_in(line)};
        if (card.entry.cards.empty()) {
            if (!line.code.empty() && !line.text.ends_with('>')) {
                codes_.push_back(&line);
                return LineFate::comment;
            }
            if (const auto fate = take_other(card)) return *fate;
        }
        return take_card(std::move(card), line.text);
    }

    LineFate take_card(ListedCard card, std::string_view text) {
        const std::vector<CardId> cards = card.entry.cards;
        if (is_aside_ || is_tagged_aside(text, card.entry.name)) return LineFate::aside;
        if (is_hero(card.entry)) return take_hero(cards[0]);
        if (cards.size() > 1) card.line->nearest = quoted_ids(pool_, cards);
        entries_.push_back(std::move(card));
        return cards.size() == 1 ? LineFate::card
               : cards.empty()   ? LineFate::unknown
                                 : LineFate::ambiguous;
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
        if (is_numbered_ || entry.copies) return entry;
        entry.copies = number->first;
        entry.is_count_first = true;
        return entry;
    }

    LineFate take_comment(ListLine& line, std::string_view comment) {
        if (const auto label = label_in(comment); label && label->kind != ListLabel::Kind::aside)
            return take_label(line, *label);
        if (const ListEntry named{.cards = names_.loosely(comment)};
            is_hero(named) && file().deck.hero == CardId::none)
            return take_hero(named.cards[0]);
        const ListHeading heading = heading_in(pool_, comment);
        if (heading != ListHeading::none) {
            is_aside_ = heading == ListHeading::aside;
            return LineFate::comment;
        }
        if (has_begun_ && !are_cards_in_comments_) return LineFate::comment;
        ListEntry entry = read_entry(names_, comment);
        if (are_cards_in_comments_ && entry.copies &&
            (entry.is_count_first || !entry.cards.empty())) {
            if (entry.cards.empty()) suggest(line, entry.name);
            return take_card({&line, std::move(entry)}, comment);
        }
        const bool is_title = !has_begun_ && !fold_name(comment).empty() && !entry.copies;
        return is_title ? take_title(line, comment) : LineFate::comment;
    }

    /// A line with no known card in it. Nothing if it may be meant as a card all the same.
    std::optional<LineFate> take_other(ListedCard& card) {
        ListLine& line = *card.line;
        const ListEntry& entry = card.entry;
        if (line.text.ends_with('>') && entry.copies) return std::nullopt;
        if (const std::optional<ListColumns> columns = columns_in(line.text)) {
            columns_ = columns;
            return LineFate::comment;
        }
        const ListHeading heading = heading_in(pool_, line.text);
        const auto label = label_in(line.text);
        const bool names_faction =
            label &&
            (label->kind == ListLabel::Kind::hero ||
             (label->kind == ListLabel::Kind::title && faction_called(pool_, label->value)));
        if (heading != ListHeading::none && !names_faction) {
            is_aside_ = heading == ListHeading::aside;
            has_begun_ = has_begun_ || !line.text.starts_with("sep=");
            return LineFate::comment;
        }
        if (label) return take_label(line, *label);
        if (line.text.find_first_not_of(" \t,;\"-=_*~.|+:`") == std::string::npos)
            return LineFate::comment;
        if (is_foreign_code(line.text)) return LineFate::passed_over;
        const bool has_count = entry.copies && *entry.copies <= static_cast<int>(max_deck) &&
                               !ends_with_version(line.text);
        card.likeness = suggest(line, entry.name);
        const bool is_a_row = columns_ && columns_->pick_from(line.text);
        if (is_a_row || has_card_in_a_cell(line.text)) card.likeness = Likeness::sure;
        // "[Main]" opens a section of a file, and "Removal:" a part of the deck.
        const bool opens_section =
            line.text.ends_with(':') || (line.text.starts_with('[') && line.text.ends_with(']'));
        card.may_be_title = !has_begun_ && !opens_section && !(has_count && entry.is_count_first);
        if (card.likeness >= Likeness::typo || has_count) return std::nullopt;
        const bool is_marked = is_marked_as_heading(line.text);
        if (card.may_be_title && (card.likeness == Likeness::none || is_marked))
            return take_title(line, lone_cell(line.text));
        if (!is_marked) return std::nullopt;
        is_aside_ = false;
        has_begun_ = has_begun_ || opens_section;
        return LineFate::comment;
    }

    [[nodiscard]] bool has_card_in_a_cell(std::string_view line) const {
        constexpr std::string_view separators = ",;\t";
        return !names_.loosely(line.substr(0, line.find_first_of(separators))).empty() ||
               !names_.loosely(line.substr(line.find_last_of(separators) + 1)).empty();
    }

    /// Notes the name that the text may have meant. Past the hints, any text may be a typo.
    Likeness suggest(ListLine& line, std::string_view text) {
        if (hints_left_-- <= 0)
            return is_marked_as_heading(line.text) ? Likeness::none : Likeness::typo;
        const CardNames::Near closest = names_.nearest(text);
        const auto part = closest.is_close ? std::nullopt : names_.overlapping(text);
        const CardNames::Near meant = part.value_or(closest);
        line.nearest = pool_[meant.card].name(meant.language);
        return closest.is_close ? Likeness::typo : part ? Likeness::part : Likeness::none;
    }

    LineFate take_label(ListLine& line, const ListLabel& label) {
        switch (label.kind) {
            case ListLabel::Kind::title:
                if (std::exchange(has_title_label_, true)) return LineFate::comment;
                return take_title(line, label.value);
            case ListLabel::Kind::format:
                // Other games' lists name formats too.
                if (const GameFormat* format = find_format(pool_, label.value).value_or(nullptr)) {
                    file().format = format->id;
                    whole_deck_ = static_cast<int>(format->deck_size);
                }
                return LineFate::comment;
            case ListLabel::Kind::remark: return LineFate::comment;
            case ListLabel::Kind::aside: return LineFate::aside;
            case ListLabel::Kind::hero: break;
        }
        ListEntry entry = read_entry(names_, label.value);
        if (label.value.ends_with('>')) entry = read_entry(names_, "1 " + label.value);
        std::erase_if(entry.cards, [&](CardId card) { return pool_[card].type != CardType::hero; });
        if (!entry.cards.empty()) return take_one_hero(line, entry);
        if (const std::optional<Faction> faction = faction_called(pool_, label.value)) {
            faction_ = faction;
            return LineFate::hero;
        }
        // People call a hero by one word of the name.
        entry.cards = pool_.heroes;
        std::erase_if(entry.cards, [&](CardId hero) {
            return std::ranges::none_of(
                pool_[hero].noun.name.texts(),
                [&](const std::string& name) { return has_words(name, label.value); });
        });
        if (!entry.cards.empty() && !label.value.ends_with('>')) return take_one_hero(line, entry);
        suggest(line, entry.name);
        if (file().deck.hero == CardId::none) file().missing_hero = entry.name;
        return LineFate::unknown;
    }

    /// A labelled title comes later than one that was guessed, and takes its place.
    LineFate take_title(const ListLine& line, std::string_view title) {
        title_ = &line;
        file().name = Translated(clean_line(title, most_line_characters));
        return LineFate::title;
    }

    LineFate take_one_hero(ListLine& line, const ListEntry& entry) {
        if (entry.cards.size() == 1) return take_hero(entry.cards[0]);
        line.nearest = quoted_ids(pool_, entry.cards);
        if (file().deck.hero == CardId::none) file().missing_hero = entry.name;
        return LineFate::ambiguous;
    }

    LineFate take_hero(CardId hero) {
        CardId& own = file().deck.hero;
        if (own != CardId::none && own != hero) return LineFate::second_hero;
        own = hero;
        file().missing_hero.clear();
        return LineFate::hero;
    }

    void add_entries() {
        std::map<CardId, int> held;
        for (const ListedCard& card : entries_) {
            ListLine* line = card.line;
            const ListEntry& entry = card.entry;
            const int copies = entry.copies.value_or(1);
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
            Result<DeckFile> coded = read_share_code(pool_, line->code);
            if (!coded) return fail(on_line(line->number, coded.error()));
            const CardId hero = file().deck.hero;
            const bool has_cards = !file().deck.cards.empty() || !file().missing.empty();
            if ((hero != CardId::none && coded->deck.hero != hero) ||
                (has_cards && counted(pool_, coded->deck) != counted(pool_, file().deck))) {
                line->fate = LineFate::other_code;
            } else if (!has_cards) {
                if (coded->name.empty()) coded->name = file().name;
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
    std::vector<ListedCard> entries_;
    const ListLine* title_ = nullptr;
    std::vector<ListLine*> codes_;
    std::optional<Faction> faction_;
    int whole_deck_ = int{usual_deck_size};
    std::optional<ListColumns> columns_;
    bool is_numbered_ = false;
    bool are_cards_in_comments_ = false;
    bool has_title_label_ = false;
    bool has_begun_ = false;
    bool is_aside_ = false;
    int hints_left_ = most_list_hints;
};

}  // namespace

Result<DeckList> read_list_text(const CardNames& names, const std::string& text, ListKind kind) {
    if (const auto markup = markup_of(text)) {
        return fail(error_of("error.list.markup", {{"markup", *markup}}));
    }
    std::vector<ListLine> lines = lines_of_list(text);
    if (lines.empty()) return fail(error_of("error.list.empty"));
    // A long code may have been wrapped, and is longer than a line may be.
    if (is_share_code(lines.front().text)) {
        if (Result<DeckFile> coded = read_share_code(names.pool, text)) {
            for (ListLine& line : lines) line.fate = LineFate::card;
            return DeckList{std::move(*coded), std::move(lines)};
        }
    }
    if (lines.size() > most_list_lines)
        return fail(error_of("error.list.most_lines", {{"most", most_list_lines}}));
    return ListReader(names, std::move(lines)).read(kind);
}

}  // namespace cardhall::duel
