#include "engine/games/duel/decks/list_entry.hpp"

#include <set>
#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/deck_file.hpp"
#include "engine/games/duel/decks/input_words.hpp"
#include "engine/games/duel/decks/list_lines.hpp"

namespace cardhall::duel {
namespace {

using Characters = std::u32string_view;

/// How far from either end of a line its name may begin or end.
constexpr std::size_t longest_affix = 120;
/// How many such places are tried at each end, from the outermost.
constexpr std::size_t most_name_ends = 24;

/// A letter x or the multiplication sign, which mark a count, and the same with an asterisk.
constexpr Characters times_signs = U"xX\u00D7";
constexpr Characters times_signs_or_asterisk = U"xX\u00D7*";
/// A black star, a dagger or a plus, which mark one of a card's printings.
constexpr Characters printing_signs = U"\u2605\u2020+";
/// These two match. The pair beyond ASCII are lenticular brackets.
constexpr Characters opening_brackets = U"([{<\u3010*^";
constexpr Characters closing_brackets = U")]}>\u3011*^";
constexpr Characters separator_signs =
    U" \t,;:|-*\"'="
    U"\u2013\u2014"              // en and em dashes
    U"\u2022\u00B7"              // bullet and middle dot
    U"\u201C\u201D\u2018\u2019"  // curly quotes
    U"\u3001";                   // ideographic comma

/// Words for "copies" that mark the number before them as a count.
const std::vector<std::u32string>& words_after_count() {
    static const std::vector<std::u32string> words = [] {
        std::vector<std::u32string> all;
        for (const std::string& word : input_words("input.list.after_count"))
            all.push_back(decode_utf8(normal_form(word)));
        return all;
    }();
    return words;
}

bool is_among(char32_t character, Characters set) {
    return set.find(character) != Characters::npos;
}
bool is_figure(char32_t character) {
    return character >= U'0' && character <= U'9';
}
bool is_capital(char32_t character) {
    return character >= U'A' && character <= U'Z';
}
bool is_latin(char32_t character) {
    return is_capital(character) || (character >= U'a' && character <= U'z');
}

/// The numbers in an affix: the text before or after a name.
struct AffixNumbers {
    std::vector<int> marked;  ///< as in "2x"
    std::vector<int> bare;
    std::vector<int> bracketed;
    /// In the column after a set's code: the card's number there, unless nothing else is the count.
    std::vector<int> after_code;
    bool needs_count = false;  ///< as a word that was taken for a set's code may be one
};

class AffixReader {
public:
    /// `has_codes`: a word in capitals can be a set's code, as the line is not all in capitals.
    AffixReader(Characters text, bool is_after_name, bool has_codes)
        : rest_(text),
          has_decimal_commas_(text.find_first_of(U";\t") != Characters::npos),
          is_after_name_(is_after_name),
          has_codes_(has_codes) {}

    /// Nothing if there is anything else, which would be a part of the name.
    std::optional<AffixNumbers> read() {
        while (!rest_.empty()) {
            if (is_after_name_ && (rest_[0] == U'#' || rest_.starts_with(U"//"))) break;
            if (!take_set_column() && !take_number() && !take_bracket() && !take_code() &&
                !take_sign())
                return std::nullopt;
        }
        return found_;
    }

private:
    static bool take_times(Characters& text, Characters signs) {
        const Characters rest = text.substr(std::min(text.find_first_not_of(U' '), text.size()));
        if (rest.empty() || !is_among(rest[0], signs)) return false;
        text = rest.substr(1);
        return true;
    }

    static bool take_word_after_count(Characters& text) {
        const Characters rest = text.substr(std::min(text.find_first_not_of(U' '), text.size()));
        std::size_t longest = 0;
        for (const std::u32string& word : words_after_count()) {
            if (rest.starts_with(word)) longest = std::max(longest, word.size());
        }
        if (longest > 0) text = rest.substr(longest);
        return longest > 0;
    }

    bool take_number() {
        Characters rest = rest_;
        bool is_marked = take_times(rest, is_after_name_ ? times_signs_or_asterisk : times_signs);
        if (is_marked) rest.remove_prefix(std::min(rest.find_first_not_of(U' '), rest.size()));
        if (rest.empty() || !is_figure(rest[0])) return false;
        int number = 0;
        for (; !rest.empty() && is_figure(rest[0]); rest.remove_prefix(1))
            number = std::min(number * 10 + static_cast<int>(rest[0] - U'0'), max_number);
        // A spreadsheet may write 2 as 2.00, but 2.5 is no count.
        if (rest.size() > 1 && is_among(rest[0], has_decimal_commas_ ? U".," : U".") &&
            is_figure(rest[1])) {
            rest.remove_prefix(std::min(rest.find_first_not_of(U'0', 1), rest.size()));
            if (!rest.empty() && is_figure(rest[0])) return false;
        }
        if (rest.starts_with(U"E+00")) rest.remove_prefix(4);
        is_marked = is_marked ||
                    take_times(rest, is_after_name_ ? times_signs : times_signs_or_asterisk) ||
                    take_word_after_count(rest);
        // What follows a set's code is the card's number in that set.
        if (is_marked || !follows_code_) {
            (is_marked       ? found_.marked
             : is_past_code_ ? found_.after_code
                             : found_.bare)
                .push_back(number);
        }
        // Such a number may have a letter or a sign for one of its printings: "17a", "17+".
        if (!is_marked && (follows_code_ || is_past_code_) && !rest.empty() &&
            (is_latin(rest[0]) || is_among(rest[0], printing_signs)))
            rest.remove_prefix(1);
        follows_code_ = is_past_code_ = false;
        rest_ = rest;
        return true;
    }

    bool take_bracket() {
        const std::size_t kind = opening_brackets.find(rest_[0]);
        const std::size_t end =
            kind == Characters::npos ? kind : rest_.find(closing_brackets[kind], 1);
        if (end == Characters::npos || end == 1) return false;
        const Characters inside = rest_.substr(1, end - 1);
        const bool is_nested = inside.find(rest_[0]) != Characters::npos;
        const auto numbers = is_nested ? std::nullopt : AffixReader(inside, false, false).read();
        if (numbers) {
            std::ranges::copy(numbers->marked, std::back_inserter(found_.marked));
            std::ranges::copy(numbers->bare, std::back_inserter(found_.bracketed));
        }
        follows_code_ = is_after_name_ && !numbers && rest_.substr(end + 1).starts_with(U' ');
        rest_.remove_prefix(end + 1);
        return true;
    }

    /// "|cor" or "|M21", in any case.
    bool take_set_column() {
        if (!is_after_name_ || rest_[0] != U'|') return false;
        const Characters code = rest_.substr(1, rest_.find(U'|', 1) - 1);
        const auto is_part = [](char32_t one) { return is_latin(one) || is_figure(one); };
        const auto is_letter = [](char32_t one) { return is_latin(one) && !is_among(one, U"xX"); };
        if (code.size() < 2 || code.size() > 6 || !std::ranges::all_of(code, is_part) ||
            std::ranges::none_of(code, is_letter))
            return false;
        found_.needs_count |= !std::ranges::all_of(code, is_capital);
        is_past_code_ = true;
        rest_.remove_prefix(code.size() + 1);
        return true;
    }

    /// "COR" or "COR-012".
    bool take_code() {
        const auto run = [&](std::size_t from, auto is_part) {
            while (from < rest_.size() && is_part(rest_[from])) ++from;
            return from;
        };
        const std::size_t letters = run(0, is_capital);
        const std::size_t dash = letters + (rest_.substr(letters).starts_with(U'-') ? 1 : 0);
        const std::size_t figures = run(dash, is_figure);
        const bool has_figures = figures > dash;
        const std::size_t end = has_figures ? figures : letters;
        if (letters < (has_figures ? 2U : 3U) || letters > 5 || (!has_figures && !has_codes_) ||
            (end < rest_.size() && is_latin(rest_[end])))
            return false;
        // "Warden III" is not Warden.
        if (!has_figures && run(0, [](char32_t one) { return is_among(one, U"IVX"); }) == letters)
            return false;
        follows_code_ = is_after_name_ && !has_figures;
        rest_.remove_prefix(end);
        return true;
    }

    bool take_sign() {
        const bool is_minus = rest_.size() > 1 && rest_[0] == U'-' && is_figure(rest_[1]);
        if ((is_minus && !is_after_name_) || !is_among(rest_[0], separator_signs)) return false;
        if (rest_[0] != U' ') is_past_code_ |= std::exchange(follows_code_, false);
        rest_.remove_prefix(1);
        return true;
    }

    Characters rest_;
    bool has_decimal_commas_;
    bool is_after_name_;
    bool has_codes_;
    bool follows_code_ = false;
    bool is_past_code_ = false;  ///< and past a separator too
    AffixNumbers found_;
};

/// Not inside a word or a number, but `x` may touch a name: "2xWisp", "Wispx2".
bool may_split_at(Characters line, std::size_t at) {
    if (at == 0 || at == line.size()) return true;
    const char32_t left = line[at - 1];
    const char32_t right = line[at];
    if (is_figure(left) && is_figure(right)) return false;
    if (!is_latin(left) || !is_latin(right)) return true;
    return (at > 1 && is_among(left, U"xX") && is_figure(line[at - 2])) ||
           (at + 1 < line.size() && is_among(right, U"xX") && is_figure(line[at + 1]));
}

struct NameEnd {
    std::size_t at = 0;
    AffixNumbers affix;
};

/// From the outermost inwards.
std::vector<NameEnd> name_ends(Characters line, bool is_after_name) {
    const bool has_codes =
        std::ranges::any_of(line, [](char32_t one) { return one >= U'a' && one != U'x'; });
    std::vector<NameEnd> ends;
    for (std::size_t depth = 0; depth < std::min(line.size(), longest_affix); ++depth) {
        const std::size_t at = is_after_name ? line.size() - depth : depth;
        if (!may_split_at(line, at) || is_among(line[is_after_name ? at - 1 : at], U" \t"))
            continue;
        const Characters outside = is_after_name ? line.substr(at) : line.substr(0, at);
        if (const auto affix = AffixReader(outside, is_after_name, has_codes).read())
            ends.push_back({at, *affix});
        if (ends.size() == most_name_ends) break;
    }
    return ends;
}

/// Whether there are more numbers than a count and a cost.
bool are_too_many(const AffixNumbers& before, const AffixNumbers& after) {
    return before.marked.size() + after.marked.size() > 1 ||
           before.bare.size() + after.bare.size() > 2;
}

/// Returns false if the numbers contradict each other.
bool count_copies(ListEntry& entry, AffixNumbers numbers, const AffixNumbers& after, int cost) {
    entry.is_count_first =
        !numbers.marked.empty() || (after.marked.empty() && !numbers.bare.empty());
    for (const auto list : {&AffixNumbers::marked, &AffixNumbers::bare, &AffixNumbers::bracketed})
        std::ranges::copy(after.*list, std::back_inserter(numbers.*list));
    if (!numbers.marked.empty()) {
        entry.copies = numbers.marked.front();
    } else if (numbers.bare.size() == 2) {
        // One of the two must be its cost.
        if (std::ranges::count(numbers.bare, cost) == 0) return false;
        entry.copies = numbers.bare[0] == cost ? numbers.bare[1] : numbers.bare[0];
    } else if (!numbers.bare.empty()) {
        entry.copies = numbers.bare.front();
    } else if (!after.after_code.empty()) {
        entry.copies = after.after_code.front();
    } else if (!numbers.bracketed.empty()) {
        entry.bracketed = numbers.bracketed.front();
    }
    return entry.copies || !after.needs_count;
}

/// Whether `text` is that card's name only if its words or columns are run together, as "x Orn" is
/// Xorn's.
bool is_run_together(std::string_view text, const Definition& card) {
    const auto words = [](std::string_view name) {
        return std::ranges::count(slug_of(name, ""), '_');
    };
    const auto columns = [](std::string_view name) {
        return std::ranges::count_if(decode_utf8(normal_form(name)),
                                     [](char32_t one) { return is_among(one, U"\t,;"); });
    };
    return text != card.id &&
           std::ranges::none_of(card.noun.name.texts(), [&](const std::string& name) {
               return fold_name(name) == fold_name(text) && words(text) <= words(name) &&
                      columns(text) <= columns(name);
           });
}

/// The substrings of one line. Most differ only in the punctuation at their ends, so what their
/// letters spell is looked up once.
class Substrings {
public:
    Substrings(const CardNames& names, Characters line)
        : names_(names), line_(line), may_have_id_(is_among(U'/', line)) {
        for (const char32_t& character : line)
            letters_.push_back(letters_.back() + fold_name(encode_utf8({&character, 1})).size());
    }

    [[nodiscard]] std::string text(std::size_t from, std::size_t to) const {
        return encode_utf8(line_.substr(from, to - from));
    }
    [[nodiscard]] std::size_t letters(std::size_t from, std::size_t to) const {
        return letters_[to] - letters_[from];
    }

    std::vector<CardId> cards(std::size_t from, std::size_t to) {
        if (CardId card{}; may_have_id_ && names_.pool.find(text(from, to), card)) return {card};
        const std::pair spelling{letters_[from], letters_[to]};
        if (nameless_.contains(spelling)) return {};
        std::vector<CardId> found = names_.loosely(text(from, to));
        if (found.empty() && letters(from, to) > 0) nameless_.insert(spelling);
        return found;
    }

private:
    const CardNames& names_;
    Characters line_;
    bool may_have_id_;
    std::vector<std::size_t> letters_{0};  ///< how many folded bytes come before each character
    std::set<std::pair<std::size_t, std::size_t>> nameless_;
};

/// "2 Wisp <marsh/wisp>", which is how a list names a card whose name would mislead.
std::optional<ListEntry> entry_by_id(const Pool& pool, std::string_view line) {
    std::size_t open = line.rfind(" <");
    if (open == std::string_view::npos || !line.ends_with('>')) return std::nullopt;
    const auto enclosed = [&] { return line.substr(open + 2, line.size() - open - 3); };
    const std::string_view count = line.substr(0, line.find(' '));
    // What is kept of a missing card stands alone, and may have brackets of its own.
    if (CardId card{}; !pool.find(enclosed(), card) && line.find(" <") == count.size())
        open = count.size();
    const std::string_view id = enclosed();
    if (id.empty() || count.empty() || count.size() > 2 || !std::ranges::all_of(count, is_figure))
        return std::nullopt;
    ListEntry entry{
        std::string(id), with_fingerprint(pool, id), std::stoi(std::string(count)), {}, true};
    if (CardId card{}; pool.find(id, card)) entry.cards = {card};
    const bool is_an_id = id.find('/') != std::string_view::npos || open == count.size();
    return is_an_id ? std::optional(entry) : std::nullopt;
}

}  // namespace

ListEntry read_entry(const CardNames& names, std::string_view line) {
    if (std::vector<CardId> whole = names.exactly(line); !whole.empty())
        return {std::string(line), std::move(whole)};
    if (const std::optional<ListEntry> entry = entry_by_id(names.pool, line)) return *entry;

    const std::u32string characters =
        decode_utf8(normal_form(line)).substr(0, 2 * most_line_characters);
    const std::vector<NameEnd> ends = name_ends(characters, true);
    Substrings substrings(names, characters);
    std::optional<ListEntry> best;
    std::tuple<bool, std::size_t, bool> best_fit;
    ListEntry unknown{std::string(line)};
    std::size_t shortest = SIZE_MAX;
    for (const NameEnd& start : name_ends(characters, false)) {
        for (const NameEnd& end : ends) {
            if (end.at <= start.at) break;
            if (are_too_many(start.affix, end.affix)) continue;
            ListEntry entry{.cards = substrings.cards(start.at, end.at)};
            const int cost = entry.cards.empty() ? -1 : names.pool[entry.cards.front()].cost;
            if (!count_copies(entry, start.affix, end.affix, cost)) continue;
            const std::size_t letters = substrings.letters(start.at, end.at);
            if (entry.cards.empty() && (letters == 0 || end.at - start.at >= shortest)) continue;
            entry.name = substrings.text(start.at, end.at);
            if (entry.cards.empty()) {
                shortest = end.at - start.at;
                unknown = std::move(entry);
                continue;
            }
            const std::tuple fit{!is_run_together(entry.name, names.pool[entry.cards.front()]),
                                 letters, !names.exactly(entry.name).empty()};
            if (best && fit <= best_fit) continue;
            best = std::move(entry);
            best_fit = fit;
        }
    }
    return best.value_or(unknown);
}

}  // namespace cardhall::duel
