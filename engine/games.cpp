#include "engine/games.hpp"

#include <fmt/format.h>

#include "engine/bigtwo/ruleset.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/ruleset.hpp"
#include "engine/rummy/ruleset.hpp"

namespace cardhall {
namespace {

struct NoOptions {
    static void fields(auto&&) {}
};

template <class Options>
Result<Options> read_options(GameId game, const RawJson& written) {
    const Result<Json> json = parse_json(written.text);
    if (!json || json->kind != Json::Kind::object) return fail("the options are not a JSON object");
    std::vector<std::string_view> keys;
    Options::fields([&](std::string_view key, auto) { keys.push_back(key); });
    for (const Json& option : json->items) {
        if (std::ranges::count(keys, option.key) > 0) continue;
        if (keys.empty()) return fail(fmt::format("{} has no options", name_of(game)));
        return fail(fmt::format("{} has no option \"{}\"; its options are {}", name_of(game),
                                clean_line(option.key, 60), fmt::join(keys, ", ")));
    }
    return from_json<Options>(*json).map_error([](const Error& error) {
        // The options are not a file of their own, so the reader's "line 1" would mislead.
        return Error{error.text.substr(error.text.find(": ") + 2)};
    });
}

/// `check_options` and `make_ruleset` are those of the game's own namespace.
template <class Rules>
Result<std::shared_ptr<const Ruleset>> ruleset_with(GameId game, const RawJson& written) {
    const auto options = read_options<decltype(Rules::options)>(game, written);
    if (!options) return fail(options.error());
    if (const std::optional<Error> fault = check_options(*options)) return fail(*fault);
    return make_ruleset(Rules{.options = *options});
}

}  // namespace

Result<std::shared_ptr<const Ruleset>> ruleset_for(GameId game, const RawJson& options,
                                                   const duel::Library& library,
                                                   std::span<const std::string> banned) {
    switch (game) {
        case GameId::rummy: return ruleset_with<rummy::Rules>(game, options);
        case GameId::bigtwo: return ruleset_with<bigtwo::Rules>(game, options);
        case GameId::duel: break;
    }
    if (const auto none = read_options<NoOptions>(game, options); !none) return fail(none.error());
    return duel::make_ruleset(library, banned);
}

}  // namespace cardhall
