#pragma once

// What every game's scenarios share: steps, expectations and a few fields. docs/scenarios.md has
// the format.

#include <functional>
#include <memory>
#include <set>

#include "engine/core/edit.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_reader.hpp"
#include "engine/core/random.hpp"
#include "engine/text/wording_context.hpp"

namespace cardhall {

inline constexpr int scenario_version = 1;

struct Answer {
    Json value;
    bool has_order = true;
    /// For a list that may be written in several ways: puts what is expected as `value` has it.
    Json (*read_expected)(const JsonAt& at) = nullptr;
};

/// A game that is played and questioned in words.
class ScriptedGame {
public:
    virtual ~ScriptedGame() = default;

    [[nodiscard]] virtual Result<> move(std::string_view line) = 0;
    [[nodiscard]] virtual std::optional<Message> edit(const Edit& edit) = 0;
    /// Passes for as long as a response is asked for.
    virtual void resolve() {}

    [[nodiscard]] virtual bool is_over() const = 0;
    [[nodiscard]] virtual Result<Answer> ask(std::string_view question) const = 0;
    [[nodiscard]] virtual std::vector<std::string> log(const WordingContext& wording) const = 0;
};

struct ScenarioResult {
    std::string about;
    std::vector<std::string> rules;  ///< the numbered rules that it says it shows
    std::vector<Error> failures;
    std::vector<std::string> log;
    /// The ids of the cards that it put to work.
    std::set<std::string> cards_at_work;
};

struct ScriptReader {
    const WordingContext* wording =
        nullptr;                      ///< without one, a refusal is given by its catalogue key
    bool tests_expectations = false;  ///< which needs a wording
};

/// Notes what fails on `step`, and returns false then.
bool play_step(ScriptedGame& game, const JsonAt& step, ScriptReader reader);
/// Makes a scenario's moves and tests what it expects. Returns the log.
[[nodiscard]] std::vector<std::string> play_out(ScriptedGame& game, const JsonAt& scenario,
                                                const Catalogue& catalogue);
/// Makes the moves of a scenario that a journal or an export holds, in the game that `stage` lays
/// out for it. That gives null if it notes a problem.
[[nodiscard]] Result<> play_position(const RawJson& scenario,
                                     const std::function<ScriptedGame*(const JsonAt&)>& stage);

/// Takes the fields that belong to a whole file out of it, and returns those that a pack can have.
[[nodiscard]] Json take_own_cards(Json& file);
/// Notes each field that is neither among `own` nor one that any scenario may have.
void allow_scenario_fields(const JsonAt& scenario, std::vector<std::string_view> own);
[[nodiscard]] int number_or(const JsonAt& at, std::string_view key, int if_absent, int least,
                            int most);
[[nodiscard]] Seat seat_or(const JsonAt& at, std::string_view key, Seat if_absent,
                           std::size_t seats);
[[nodiscard]] bool is_set(const JsonAt& at, std::string_view key);
/// The items of a field that may be absent, or be one item alone.
[[nodiscard]] std::vector<JsonAt> items_of(const JsonAt& at, std::string_view key);
[[nodiscard]] RandomStream stream_for(int seed);
/// From `random`, or else from `seed`.
[[nodiscard]] RandomStream read_random(const JsonAt& scenario);

/// Removes what follows the last `word` from `text`, and returns it.
std::optional<std::string_view> cut_tail(std::string_view& text, std::string_view word);
bool cut_head(std::string_view& text, std::string_view word);
[[nodiscard]] std::optional<std::uint16_t> number_in(std::string_view text);

[[nodiscard]] Json list_json(const auto& items, auto&& name) {
    Json list{.kind = Json::Kind::array};
    for (const auto& item : items) list.items.push_back(json_text(name(item)));
    return list;
}

}  // namespace cardhall
