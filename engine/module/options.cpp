#include "engine/module/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_reader.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall {
namespace {

void check_option(const JsonAt& at, const FlagOption&) {
    at.expect(Json::Kind::boolean);
}

void check_option(const JsonAt& at, const NumberOption& number) {
    static_cast<void>(at.integer(number.least, number.most));
}

void check_option(const JsonAt& at, const OrderOption& order) {
    std::vector<std::string> given;
    for (const JsonAt& item : at.items()) given.push_back(item.text());
    if (!std::ranges::is_permutation(given, order.names))
        at.complain(error_of("error.option.order",
                             {{"names", fmt::to_string(fmt::join(order.names, ", "))}}));
}

void check_option(const JsonAt& at, const NameOption&) {
    at.expect(Json::Kind::string);
}

Error unknown_option(const GameModule& game, std::string_view key) {
    if (game.options.empty()) return error_of("error.option.none", {{"game", game.id}});
    std::string keys;
    for (const OptionSpec& option : game.options)
        keys.append(keys.empty() ? "" : ", ").append(option.key);
    return error_of("error.option.unknown",
                    {{"game", game.id}, {"key", clean_line(key, 60)}, {"keys", keys}});
}

RawJson tidied_options(const GameModule& game, const Json& options) {
    Json tidy = json_object();
    for (const OptionSpec& option : game.options) {
        const Json* value = options.find(option.key);
        if (value != nullptr && to_raw(*value) != option.initial)
            set_member(tidy, option.key, *value);
    }
    return to_raw(tidy);
}

}  // namespace

Result<RawJson> checked_options(const GameModule& game, const RawJson& written) {
    const Result<Json> json = parse_json(written.text);
    if (!json || json->kind != Json::Kind::object) return fail(error_of("error.option.no_object"));
    JsonReading reading{.root = *json};
    for (const JsonAt& given : JsonAt(reading).members()) {
        const auto option = std::ranges::find(game.options, given.json().key, &OptionSpec::key);
        if (option == game.options.end()) return fail(unknown_option(game, given.json().key));
        std::visit([&](const auto& kind) { check_option(given, kind); }, option->kind);
    }
    // The options are not a file of their own, so the reader's "line 1" would mislead.
    if (!reading.problems.empty()) return fail(reading.problems.front().without_line());
    return tidied_options(game, *json);
}

Json option_in(const RawJson& options, const OptionSpec& option) {
    const Json all = parse_json(options.text).value();
    const Json* given = all.find(option.key);
    return given != nullptr ? *given : parse_json(option.initial.text).value();
}

RawJson with_option(const GameModule& game, const RawJson& options, std::string_view key,
                    const RawJson& value) {
    Json all = parse_json(options.text).value();
    set_member(all, key, parse_json(value.text).value());
    return tidied_options(game, all);
}

}  // namespace cardhall
