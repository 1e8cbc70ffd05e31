#include "engine/games/duel/decks/list_shape.hpp"

#include "engine/games/duel/decks/list_words.hpp"

namespace cardhall::duel {
namespace {

/// A higher number after a line that heads as many cards is their total, and not its own count.
constexpr int most_usual_copies = 2;

bool is_known_card(const ListedCard& card) {
    return !card.entry.cards.empty();
}

int copies_in(std::span<const ListedCard> cards) {
    int copies = 0;
    for (const ListedCard& card : cards) copies += card.entry.copies.value_or(1);
    return copies;
}

/// "Removal (6)" over six cards, or "Lands (0)".
bool heads_its_total(const ListedCard& card, std::span<const ListedCard> below) {
    const std::optional<int> total = card.entry.copies ? card.entry.copies : card.entry.bracketed;
    if (!total || card.likeness > Likeness::part) return false;
    if (*total == 0) return true;
    int copies = 0;
    for (std::size_t i = 0; i < below.size() && copies < *total; ++i) {
        if (!is_known_card(below[i]) || below[i].line != card.line + i + 1) return false;
        copies += below[i].entry.copies.value_or(1);
    }
    return copies == *total && *total > most_usual_copies && !card.entry.is_count_first;
}

/// How the lines that name a known card are written.
struct ListStyle {
    bool has_counts = false;  ///< every one of them
    bool has_counts_last = false;

    explicit ListStyle(const std::vector<ListedCard>& cards) {
        bool has_bare_names = false;
        for (const ListedCard& card : cards) {
            if (!is_known_card(card)) continue;
            (card.entry.copies ? has_counts : has_bare_names) = true;
            has_counts_last |= card.entry.copies && !card.entry.is_count_first;
        }
        if (!has_counts && !has_bare_names) has_counts_last = true;
        has_counts &= !has_bare_names;
    }

    [[nodiscard]] bool fit(const ListedCard& card) const {
        return card.likeness == Likeness::sure ||
               (card.entry.copies && (card.entry.is_count_first || has_counts_last));
    }
};

bool is_taken_out(const ListedCard& card) {
    const LineFate fate = card.line->fate;
    return fate == LineFate::title || is_noted(fate);
}

void pass_over(ListedCard& card) {
    card.line->fate = card.may_be_title ? LineFate::title : LineFate::passed_over;
    card.line->nearest.clear();
}

}  // namespace

void settle_brackets(const Pool& pool, std::vector<ListedCard>& cards) {
    const bool are_counts = std::ranges::any_of(cards, [&](const ListedCard& card) {
        const ListEntry& entry = card.entry;
        return entry.bracketed && entry.cards.size() == 1 &&
               pool[entry.cards[0]].cost != entry.bracketed;
    });
    for (ListedCard& card : cards) {
        if (are_counts && !card.entry.copies) card.entry.copies = card.entry.bracketed;
    }
}

void take_out_other_text(std::vector<ListedCard>& cards, int whole_deck) {
    const ListStyle style(cards);
    int sure_copies = 0;
    std::vector<ListedCard*> doubtful;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        ListedCard& card = cards[i];
        if (heads_its_total(card, std::span(cards).subspan(i + 1))) {
            card.may_be_title = false;
            pass_over(card);
        } else if (style.fit(card)) {
            const int copies = card.entry.copies.value_or(1);
            sure_copies += copies <= static_cast<int>(max_deck) ? copies : 0;
        } else {
            doubtful.push_back(&card);
        }
    }
    // Lines that make the deck whole are cards, however they are written.
    int with_doubtful = sure_copies;
    for (const ListedCard* card : doubtful) with_doubtful += card->entry.copies.value_or(1);
    const bool is_whole = sure_copies >= whole_deck;
    for (ListedCard* card : doubtful) {
        const bool is_text = is_whole ? card->likeness != Likeness::typo || card->may_be_title
                                      : card->likeness == Likeness::none && style.has_counts &&
                                            with_doubtful != whole_deck;
        if (is_text) pass_over(*card);
    }
    std::erase_if(cards, is_taken_out);
}

void take_out_surplus(const Pool& pool, std::vector<ListedCard>& cards, int whole_deck) {
    const auto are_parted = [](const ListedCard& above, const ListedCard& below) {
        const auto lines = static_cast<std::size_t>(below.line - above.line);
        return below.line->number - above.line->number > lines;
    };
    const auto last = std::ranges::adjacent_find(cards, are_parted);
    if (last == cards.end() || copies_in({cards.begin(), last + 1}) != whole_deck ||
        std::adjacent_find(last + 1, cards.end(), are_parted) != cards.end())
        return;
    const auto is_heading = [&](const ListLine& line) {
        return heading_in(pool, line.text) == ListHeading::section;
    };
    if (std::any_of(last->line + 1, (last + 1)->line, is_heading)) return;
    for (const ListedCard& card : std::span(last + 1, cards.end()))
        card.line->fate = LineFate::surplus;
    std::erase_if(cards, is_taken_out);
}

}  // namespace cardhall::duel
