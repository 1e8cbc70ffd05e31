#include "engine/games/duel/decks/list_words.hpp"

#include <algorithm>
#include <array>

#include "engine/core/csv.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/input_words.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view wide_hash = "\uFF03";
constexpr std::string_view wide_colon = "\uFF1A";
constexpr std::string_view opening_lenticular_bracket = "\u3010";
constexpr std::string_view closing_lenticular_bracket = "\u3011";

struct ListVocabulary {
    FoldedWords title{"input.list.title"};
    FoldedWords hero{"input.list.hero"};
    FoldedWords format{"input.list.format"};
    FoldedWords remark{"input.list.remark"};
    FoldedWords sideboard{"input.list.sideboard"};
    FoldedWords count_column{"input.list.count_column"};
    FoldedWords name_column{"input.list.name_column"};
    FoldedWords section{"input.list.section"};
};

const ListVocabulary& list_vocabulary() {
    static const ListVocabulary words;
    return words;
}

/// What a spreadsheet shows for a formula that failed.
bool starts_with_failed_cell(std::string_view line) {
    constexpr std::array<std::string_view, 6> cells{"#N/A",    "#DIV/0!", "#REF!",
                                                    "#VALUE!", "#NAME?",  "#NUM!"};
    return std::ranges::any_of(cells,
                               [&](std::string_view cell) { return line.starts_with(cell); });
}

CsvRow cells_of_line(std::string_view line, char separator) {
    const Result<std::vector<CsvRow>> rows = read_csv(line, separator);
    return rows && !rows->empty() ? rows->front() : CsvRow();
}

}  // namespace

std::optional<std::string_view> comment_in(std::string_view line) {
    const bool is_comment = line.starts_with('#') || line.starts_with("//") ||
                            line.starts_with(wide_hash) || line.starts_with("; ");
    if (!is_comment || starts_with_failed_cell(line)) return std::nullopt;
    if (line.starts_with(wide_hash)) line.remove_prefix(wide_hash.size());
    return line.substr(std::min(line.find_first_not_of("#/; "), line.size()));
}

std::optional<ListLabel> label_in(std::string_view line) {
    const std::size_t mark = std::min(line.find_first_of(":=,;\t"), line.find(wide_colon));
    if (mark == std::string_view::npos) return std::nullopt;
    const std::string label = fold_name(line.substr(0, mark));
    const std::string_view rest =
        line.substr(mark + (line.substr(mark).starts_with(wide_colon) ? wide_colon.size() : 1));
    const std::string value = clean_line(line[mark] == ':' ? rest : lone_cell(rest), 600);
    if (value.empty()) return std::nullopt;
    const ListVocabulary& words = list_vocabulary();
    if (words.title.has(label)) return ListLabel{ListLabel::Kind::title, value};
    if (words.hero.has(label)) return ListLabel{ListLabel::Kind::hero, value};
    if (words.format.has(label)) return ListLabel{ListLabel::Kind::format, value};
    if (words.remark.has(label)) return ListLabel{ListLabel::Kind::remark, value};
    if (words.sideboard.has(label)) return ListLabel{ListLabel::Kind::aside, value};
    return std::nullopt;
}

ListHeading heading_in(const Pool& pool, std::string_view line) {
    std::string letters = fold_name(line);
    std::erase_if(letters, [](char one) { return one > 0 && (one < 'a' || one > 'z'); });
    if (list_vocabulary().sideboard.has(letters)) return ListHeading::aside;
    if (faction_called(pool, letters)) return ListHeading::section;
    std::string_view rest = letters;
    while (const std::size_t length = list_vocabulary().section.length_at_start_of(rest))
        rest.remove_prefix(length);
    return rest.empty() && !letters.empty() ? ListHeading::section : ListHeading::none;
}

bool is_marked_as_heading(std::string_view line) {
    return line.ends_with(':') || line.ends_with(wide_colon) ||
           (line.starts_with('[') && line.ends_with(']')) ||
           (line.starts_with(opening_lenticular_bracket) &&
            line.ends_with(closing_lenticular_bracket)) ||
           line.starts_with("==") || line.starts_with("--") ||
           (line.starts_with("**") && line.ends_with("**"));
}

bool is_tagged_aside(std::string_view line, std::string_view name) {
    if (line.ends_with('>')) return false;
    std::string tags = normal_form(line);
    const std::string own = normal_form(name);
    if (const std::size_t at = tags.find(own); at != std::string::npos)
        tags.replace(at, own.size(), "|");
    tags.resize(std::min({tags.size(), tags.find("# "), tags.find("//")}));
    for (std::size_t at = 0; at < tags.size();) {
        const std::size_t end = std::min(tags.find_first_of("[](){},;|\t#^", at), tags.size());
        if (list_vocabulary().sideboard.has(fold_name(tags.substr(at, end - at)))) return true;
        at = end + 1;
    }
    return false;
}

bool is_foreign_code(std::string_view line) {
    constexpr std::size_t shortest = 32;
    const auto has = [&](char least, char most) {
        return std::ranges::any_of(line, [&](char one) { return one >= least && one <= most; });
    };
    const auto is_part = [](char one) {
        return one > ' ' && one < 0x7F &&
               std::string_view(",;|()[]").find(one) == std::string::npos;
    };
    return line.size() >= shortest && std::ranges::all_of(line, is_part) && has('A', 'Z') &&
           has('0', '9');
}

std::optional<Error> markup_of(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (text.starts_with("{\\rtf")) return error_of("error.list.rich_text");
    if (!text.starts_with('<') ||
        (text.find("</") == std::string::npos && text.find("/>") == std::string::npos))
        return std::nullopt;
    const std::string start = fold_name(text.substr(0, 14));
    return start.starts_with("html") || start == "doctypehtml" ? Error("HTML") : Error("XML");
}

std::optional<std::string> ListColumns::pick_from(std::string_view line) const {
    const CsvRow cells = cells_of_line(line, separator);
    if (cells.size() > width || cells.size() <= std::max(count, name) ||
        cells[count].find_first_of("0123456789") != 0)
        return std::nullopt;
    return cells[count] + '\t' + cells[name];
}

std::optional<ListColumns> columns_in(std::string_view line) {
    for (const char separator : {',', ';', '\t', '|'}) {
        const CsvRow cells = cells_of_line(line, separator);
        const auto place_of = [&](const FoldedWords& headings) {
            const auto found = std::ranges::find_if(
                cells, [&](const std::string& cell) { return headings.has(fold_name(cell)); });
            return static_cast<std::size_t>(found - cells.begin());
        };
        const ListColumns columns{separator, place_of(list_vocabulary().count_column),
                                  place_of(list_vocabulary().name_column), cells.size()};
        if (std::max(columns.count, columns.name) < cells.size()) return columns;
    }
    return std::nullopt;
}

bool ends_with_version(std::string_view line) {
    const std::string_view start = line.substr(0, line.find_last_not_of("0123456789.") + 1);
    return start.size() < line.size() && (start.ends_with(" v") || start.ends_with(" V"));
}

std::string_view lone_cell(std::string_view line) {
    constexpr std::string_view padding = ",;\t ";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    line = line.substr(0, line.find_last_not_of(padding) + 1);
    const bool is_quoted = line.size() > 2 && line.starts_with('"') && line.ends_with('"');
    return is_quoted ? line.substr(1, line.size() - 2) : line;
}

std::optional<Faction> faction_called(const Pool& pool, std::string_view name) {
    const std::string folded = fold_name(name);
    for (const Faction faction : pool.faction_ids()) {
        const auto is_its_name = [&](const ListedLanguage& one) {
            return fold_name(faction_name(pool, catalogue_of(one.language), faction)) == folded;
        };
        if (fold_name(pool.name_of(faction)) == folded ||
            std::ranges::any_of(languages(), is_its_name))
            return faction;
    }
    return std::nullopt;
}

}  // namespace cardhall::duel
