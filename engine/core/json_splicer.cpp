#include "engine/core/json_splicer.hpp"

#include <algorithm>

namespace cardhall {

JsonSplicer::JsonSplicer(std::string_view text, const Json& root) : text_(text) {
    read_tokens();
    std::size_t next = 0;
    find_brackets(root, next);
}

void JsonSplicer::read_tokens() {
    constexpr std::string_view blanks = " \t\r\n";
    for (std::size_t at = text_.find_first_not_of(blanks); at < text_.size();) {
        const std::string_view rest = text_.substr(at);
        std::size_t length = 1;
        if (rest.starts_with("//")) length = std::min(rest.find_first_of("\r\n"), rest.size());
        if (rest.starts_with("/*")) length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
        if (rest.starts_with('"')) {
            while (length < rest.size() && rest[length] != '"')
                length += rest[length] == '\\' ? 2U : 1U;
            ++length;
        }
        tokens_.push_back({at, at + length});
        at = text_.find_first_not_of(blanks, at + length);
    }
}

void JsonSplicer::find_brackets(const Json& value, std::size_t& next) {
    if (value.kind != Json::Kind::object && value.kind != Json::Kind::array) return;
    const auto pass = [&](std::string_view brackets) {
        while (brackets.find(start_of(next)) == std::string_view::npos) ++next;
        return next++;
    };
    const std::size_t open = pass("[{");
    for (const Json& item : value.items) find_brackets(item, next);
    brackets_[&value] = {open, pass("]}")};
}

std::size_t JsonSplicer::before(std::size_t token) const {
    while (start_of(--token) == '/') continue;
    return token;
}

std::size_t JsonSplicer::after(std::size_t token) const {
    while (start_of(++token) == '/') continue;
    return token;
}

std::size_t JsonSplicer::indent_of(const Json& value) const {
    const std::size_t begin = tokens_[brackets_.at(&value).open].begin;
    const std::size_t line = text_.rfind('\n', begin) + 1;
    return text_.find_first_not_of(" \t", line) - line;
}

std::string_view JsonSplicer::text_of(const Json& value) const {
    const auto [open, close] = brackets_.at(&value);
    return text_.substr(tokens_[open].begin, tokens_[close].end - tokens_[open].begin);
}

void JsonSplicer::replace(const Json& value, const std::string& with) {
    const auto [open, close] = brackets_.at(&value);
    std::string text;
    for (std::size_t i = open; i < close; ++i) {
        if (start_of(i) != '/') continue;
        text.append(text_.substr(tokens_[i].begin, tokens_[i].end - tokens_[i].begin));
        text.append(1, '\n').append(indent_of(value), ' ');
    }
    changes_.emplace(tokens_[open].begin, Change{tokens_[close].end, text + with});
}

void JsonSplicer::append(const Json& holder, const std::vector<std::string>& items) {
    if (items.empty()) return;
    const std::size_t close = brackets_.at(&holder).close;
    if (!holder.items.empty()) {
        const std::size_t end = tokens_[before(close)].end;
        changes_.emplace(end, Change{end, ","});
    }
    const std::size_t indent = indent_of(holder);
    std::string text;
    for (const std::string& item : items)
        text.append(text.empty() ? "\n" : ",\n").append(indent + 2, ' ').append(item);
    text.append(1, '\n').append(indent, ' ');
    changes_.emplace(tokens_[close - 1].end, Change{tokens_[close].begin, text});
}

void JsonSplicer::remove(const Json& item) {
    const auto [open, close] = brackets_.at(&item);
    const std::size_t comma = start_of(after(close)) == ',' ? after(close) : before(open);
    if (start_of(comma) == ',') changes_.emplace(tokens_[comma].begin, Change{tokens_[comma].end});
    // The line end after a comment must stay, or the comment would swallow what follows.
    const bool follows_comment = start_of(open - 1) == '/';
    changes_.emplace(follows_comment ? tokens_[open].begin : tokens_[open - 1].end,
                     Change{tokens_[close].end});
}

std::string JsonSplicer::finish() const {
    const bool has_returns = text_.find("\r\n") != std::string_view::npos;
    std::string text;
    std::size_t at = 0;
    for (const auto& [begin, change] : changes_) {
        text += text_.substr(at, begin - at);
        for (std::size_t i = 0; i < change.text.size(); ++i) {
            const bool is_bare = change.text[i] == '\n' && (i == 0 || change.text[i - 1] != '\r');
            if (has_returns && is_bare) text += '\r';
            text += change.text[i];
        }
        at = change.end;
    }
    return text.append(text_.substr(at));
}

}  // namespace cardhall
