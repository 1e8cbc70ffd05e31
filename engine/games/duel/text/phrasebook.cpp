#include "engine/games/duel/text/phrasebook.hpp"

#include <algorithm>
#include <charconv>

namespace cardhall::duel::phrasing {
namespace {

/// A grammar item of the form `FROM>TO`.
struct Respelling {
    std::string_view from;
    std::string_view to;

    explicit Respelling(std::string_view item)
        : from(item.substr(0, item.find('>'))), to(item.substr(item.find('>') + 1)) {}
};

}  // namespace

std::string Phrasebook::say(std::string_view key, const Values& values) const {
    return catalogue_.say("text." + std::string(key), values);
}

std::string Phrasebook::narrowed(const std::string& key, std::string_view suffix) const {
    std::string narrower = key + '.' + std::string(suffix);
    return catalogue_.has("text." + narrower) ? narrower : key;
}

std::string Phrasebook::list(const std::vector<std::string>& parts, std::string_view joiner) const {
    const std::string key = "join." + std::string(joiner);
    std::string text = parts.empty() ? "" : parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const bool is_last = i + 1 == parts.size();
        text = say(is_last ? key : narrowed(key, "early"), {{"a", text}, {"b", parts[i]}});
    }
    return text;
}

std::string Phrasebook::capitalised(std::string text) const {
    for (const std::string& item : grammar_items("capitals")) {
        const Respelling letter(item);
        if (!text.starts_with(letter.from)) continue;
        text.replace(0, letter.from.size(), letter.to);
        break;
    }
    return text;
}

std::string Phrasebook::sentence(std::string clause) const {
    if (clause.empty()) return clause;
    clause = capitalised(std::move(clause));
    // A quoted ability brings its own full stop.
    const std::string stop = say("sentence", {{"clause", ""}});
    const std::string quoted_stop = say("quoted", {{"text", "\n" + stop}});
    return clause.ends_with(quoted_stop.substr(quoted_stop.find('\n') + 1)) ? clause
                                                                            : clause + stop;
}

std::string Phrasebook::sentences(std::vector<std::string> parts) const {
    std::erase(parts, "");
    return list(parts, "sentence");
}

std::string Phrasebook::spelled(const std::string& count) const {
    return catalogue_.has("text.number." + count) ? say("number." + count) : count;
}

std::string Phrasebook::with_count(std::string_view key, const std::string& count) const {
    const Values values{{"digits", count}, {"count", spelled(count)}};
    const std::string exact = narrowed(std::string(key), count);
    int number = 0;
    const char* end = count.data() + count.size();
    const bool is_digits = std::from_chars(count.data(), end, number).ptr == end;
    if (exact != key || !is_digits) return say(exact, values);
    return catalogue_.say(catalogue_.key_for_count("text." + exact, number), values);
}

std::string Phrasebook::plural(const std::string& name, const std::string& given) const {
    if (!given.empty()) return say("grammar.given_plural", {{"name", name}, {"plural", given}});
    for (const std::string& item : grammar_items("plural_endings")) {
        const Respelling ending(item);
        if (ending.from.starts_with('^') && ending.from.substr(1) == name)
            return std::string(ending.to);
        if (name.ends_with(ending.from))
            return name.substr(0, name.size() - ending.from.size()).append(ending.to);
    }
    return name;
}

bool Phrasebook::takes_an(std::string_view noun) const {
    const std::string_view digits = noun.substr(0, noun.find_first_not_of("0123456789"));
    return std::ranges::count(grammar_items("an_before_numbers"), digits) > 0 ||
           std::ranges::any_of(grammar_items("an_before"),
                               [&](const std::string& start) { return noun.starts_with(start); });
}

bool Phrasebook::puts_qualifiers_first() const {
    return say("grammar.qualifiers") == "first";
}

std::vector<std::string> Phrasebook::grammar_items(std::string_view name) const {
    const std::string entry = say("grammar." + std::string(name));
    std::vector<std::string> items;
    for (std::size_t start = 0; start < entry.size();) {
        const std::size_t end = std::min(entry.find(' ', start), entry.size());
        if (end > start) items.push_back(entry.substr(start, end - start));
        start = end + 1;
    }
    return items;
}

}  // namespace cardhall::duel::phrasing
