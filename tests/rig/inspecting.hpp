#pragma once

#include "engine/match/offline_authority.hpp"
#include "tests/rig/rig.hpp"

namespace cardhall::test {

/// Works the inspector with the mouse. A `key` is that of a landmark, less "inspector.", and `text`
/// is a part of what that landmark says.
class Inspecting {
public:
    explicit Inspecting(Rig& rig) : rig_(rig) {}

    /// Presses F12.
    void toggle();
    /// What the landmarks of that key say, in the order that they are drawn.
    [[nodiscard]] std::vector<std::string> read(const std::string& key) const;
    /// The same, with a space between them.
    [[nodiscard]] std::string text(const std::string& key) const;
    /// These throw if no such thing is in sight.
    [[nodiscard]] ui::Rect where(const std::string& key, const std::string& text = "") const;
    void point(const std::string& key, const std::string& text = "");
    void click(const std::string& key, const std::string& text = "");
    /// At a point in the inspector's own coordinates.
    void click_at(ui::Point at);
    void type(const std::string& key, const std::string& about, const std::string& typed);
    void choose(const std::string& key, const std::string& option);
    /// Rests the pointer on a point of the table for long enough to pick its card.
    void hover(ui::Point on_table);
    /// The frames that ImGui needs to show what it was told.
    void rest();

private:
    [[nodiscard]] ui::Point on_table(ui::Point at) const;

    Rig& rig_;
};

/// Ana practising against Bo, an easy bot, from the first scenario of a file.
struct Practice {
    Practice(const Path& scenario, Rig::Options options);
    /// From the text of such a file.
    [[nodiscard]] static Practice from(const std::string& scenario, Rig::Options options = {});

    /// Drags a card from the hand to the table or to a target, and lets it resolve.
    void play(std::string_view card, std::optional<ui::Point> target = {}) const;
    /// Draws until `done` holds, while the bot thinks. Throws if it never does.
    void await(const std::function<bool()>& done) const;
    [[nodiscard]] const Recording& recording() const { return authority->recording(); }

    OfflineAuthority* authority = nullptr;
    std::unique_ptr<Rig> rig;
};

/// The scenario of docs/inspector.md, whose three cards each have a fault.
[[nodiscard]] Path faulty_cards();

}  // namespace cardhall::test
