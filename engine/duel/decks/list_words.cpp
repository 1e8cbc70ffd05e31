#include "engine/duel/decks/list_words.hpp"

#include "engine/core/csv.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::duel {
namespace {

// Each is folded words, with a space between them.
constexpr std::string_view title_labels = "deck deckname name title 卡组 套牌 牌组 名称 标题";
constexpr std::string_view hero_labels = "hero class faction 英雄 职业 阵营";
constexpr std::string_view remark_labels =
    "author by date format note notes about source total 作者 日期 备注 说明 合计 总计";
constexpr std::string_view aside_words =
    "sideboard side sidedeck maybeboard maybe sb considering 备牌";
constexpr std::string_view count_headings = "count quantity qty copies amount 数量 张数";
constexpr std::string_view name_headings = "name card cardname cards 名称 名字 卡名 卡牌";
/// What a spreadsheet shows for a formula that failed.
constexpr std::string_view failed_cells = "#N/A #DIV/0! #REF! #VALUE! #NAME? #NUM!";
constexpr std::string_view section_words =
    "mainboard main decklist deck list cards card creatures creature minions spells spell instants "
    "instant secrets secret weapons weapon relics relic heroes hero neutrals neutral ember tide "
    "grove shade other and name count quantity qty copies amount number mana cost drops drop "
    "total sep 主牌 卡组 套牌 卡牌 生物 随从 法术 瞬间 秘计 奥秘 武器 遗物 圣物 英雄 中立 "
    "名称 名字 卡名 数量 张数 费用 费 张 合计 总计 共";
constexpr std::array<std::string_view, enum_count<Faction>> factions_in_chinese{
    "中立", "余烬", "潮汐", "林地", "幽影"};

/// The length of the first of `words` that `text` starts with, or 0.
std::size_t word_at_start(std::string_view text, std::string_view words, bool is_whole) {
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (is_whole ? text == word : text.starts_with(word)) return word.size();
        words.remove_prefix(std::min(words.size(), word.size() + 1));
    }
    return 0;
}

CsvRow cells_of_line(std::string_view line, char separator) {
    const Result<std::vector<CsvRow>> rows = read_csv(line, separator);
    return rows && !rows->empty() ? rows->front() : CsvRow();
}

}  // namespace

std::optional<std::string_view> comment_in(std::string_view line) {
    const bool is_comment = line.starts_with('#') || line.starts_with("//") ||
                            line.starts_with("＃") || line.starts_with("; ");
    if (!is_comment || word_at_start(line, failed_cells, false) > 0) return std::nullopt;
    if (line.starts_with("＃")) line.remove_prefix(std::string_view("＃").size());
    return line.substr(std::min(line.find_first_not_of("#/; "), line.size()));
}

std::optional<ListLabel> label_in(std::string_view line) {
    constexpr std::string_view wide = "：";
    const std::size_t mark = std::min(line.find_first_of(":=,;\t"), line.find(wide));
    if (mark == std::string_view::npos) return std::nullopt;
    const std::string label = fold_name(line.substr(0, mark));
    const std::string_view rest =
        line.substr(mark + (line.substr(mark).starts_with(wide) ? wide.size() : 1));
    const std::string value = clean_line(line[mark] == ':' ? rest : lone_cell(rest), 600);
    using enum ListLabel::Kind;
    for (const auto& [kind, words] : {std::pair{title, title_labels},
                                      {hero, hero_labels},
                                      {remark, remark_labels},
                                      {aside, aside_words}}) {
        if (!value.empty() && word_at_start(label, words, true) > 0) return ListLabel{kind, value};
    }
    return std::nullopt;
}

ListHeading heading_in(std::string_view line) {
    std::string letters = fold_name(line);
    std::erase_if(letters, [](char one) { return one > 0 && (one < 'a' || one > 'z'); });
    if (word_at_start(letters, aside_words, true) > 0) return ListHeading::aside;
    if (faction_called(letters)) return ListHeading::section;
    std::string_view rest = letters;
    while (const std::size_t length = word_at_start(rest, section_words, false))
        rest.remove_prefix(length);
    return rest.empty() && !letters.empty() ? ListHeading::section : ListHeading::none;
}

bool is_marked_as_heading(std::string_view line) {
    return line.ends_with(':') || line.ends_with("：") ||
           (line.starts_with('[') && line.ends_with(']')) ||
           (line.starts_with("【") && line.ends_with("】")) || line.starts_with("==") ||
           line.starts_with("--") || (line.starts_with("**") && line.ends_with("**"));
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
        if (word_at_start(fold_name(tags.substr(at, end - at)), aside_words, true) > 0) return true;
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

std::optional<std::string_view> markup_of(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (text.starts_with("{\\rtf")) return "rich text";
    if (!text.starts_with('<') ||
        (text.find("</") == std::string::npos && text.find("/>") == std::string::npos))
        return std::nullopt;
    const std::string start = fold_name(text.substr(0, 14));
    return start.starts_with("html") || start == "doctypehtml" ? "HTML" : "XML";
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
        const auto place_of = [&](std::string_view headings) {
            const auto found = std::ranges::find_if(cells, [&](const std::string& cell) {
                return word_at_start(fold_name(cell), headings, true) > 0;
            });
            return static_cast<std::size_t>(found - cells.begin());
        };
        const ListColumns columns{separator, place_of(count_headings), place_of(name_headings),
                                  cells.size()};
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

std::optional<Faction> faction_called(std::string_view name) {
    const std::string folded = fold_name(name);
    for (const Faction faction : enum_values<Faction>) {
        if (folded == name_of(faction) || folded == factions_in_chinese.at(index_of(faction)))
            return faction;
    }
    return std::nullopt;
}

}  // namespace cardhall::duel
