#pragma once

#include "engine/core/fields.hpp"
#include "engine/scenario/scripted_game.hpp"

namespace cardhall {

/// Writes a scenario file for a person to read and change.
class ScenarioWriter : public JsonWriter {
public:
    /// Opens the file's object, with its version, game and `about`.
    ScenarioWriter(std::string_view game, int turn);

    template <class T>
    void put(std::string_view name, const T& value) {
        key(name);
        write_value(*this, value, NoNames{});
    }
    /// Leaves out what the reader would assume.
    template <class T>
    void put_unusual(std::string_view name, const T& value,
                     const std::type_identity_t<T>& usual = {}) {
        if (value != usual) put(name, value);
    }
    /// One of `moves`.
    void edit_step(const Edit& edit);

    /// Ends with `game`'s answers to the questions, as a start for the reader's own expectations.
    [[nodiscard]] Result<std::string> conclude(const ScriptedGame& game,
                                               std::span<const std::string> questions) &&;
};

}  // namespace cardhall
