#pragma once

#include "tests/rig/rig.hpp"

namespace cardhall::test {

NAMED_ENUM(Device, mouse, touch, keyboard, gamepad);

/// Works the client with the SDL events of one device, and of no other.
class Hand {
public:
    Hand(Rig& rig, Device device) : rig_(rig), device_(device) {}

    /// The keyboard and the gamepad first steer the focus to the stop nearest to `at`.
    void click(ui::Point at);
    void click(const ui::Spot& spot) { click(rig_.where(spot)); }
    void click(const std::string& landmark);
    [[nodiscard]] bool can_drag() const { return device_ <= Device::touch; }
    void drag(ui::Point from, ui::Point to);

    /// A finger goes down, moves or lifts.
    void finger(SDL_EventType type, ui::Point at, SDL_FingerID which = 1);
    /// The key or the button for a command.
    void give(ui::Command command);

private:
    void steer_to(ui::Point at);

    Rig& rig_;
    Device device_;
    bool uses_tab_ = false;
};

/// The fewest of `commands` that take `focus` to each of the stops that they can reach, by id.
[[nodiscard]] std::map<std::string, std::vector<ui::Command>> routes_from(
    const ui::Focus& focus, std::span<const ui::FocusStop> stops,
    std::span<const ui::Command> commands);

inline constexpr std::array arrow_commands{ui::Command::up, ui::Command::down, ui::Command::left,
                                           ui::Command::right};

}  // namespace cardhall::test
