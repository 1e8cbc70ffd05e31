#include "tests/rig/inspecting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <thread>

#include "engine/core/system.hpp"
#include "engine/module/scenario_files.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

void Inspecting::rest() {
    for (int i = 0; i < 4; ++i) rig_.frame();
}

void Inspecting::toggle() {
    rig_.key(SDLK_F12);
    rest();
}

std::vector<std::string> Inspecting::read(const std::string& key) const {
    std::vector<std::string> texts;
    for (const ui::Gui::Landmark& one : rig_.client().app().gui.landmarks()) {
        if (one.id == "inspector." + key) texts.push_back(one.text);
    }
    return texts;
}

std::string Inspecting::text(const std::string& key) const {
    return fmt::format("{}", fmt::join(read(key), " "));
}

ui::Rect Inspecting::where(const std::string& key, const std::string& text) const {
    for (const ui::Gui::Landmark& one : rig_.client().app().gui.landmarks()) {
        if (one.id == "inspector." + key && one.text.find(text) != std::string::npos &&
            one.rect.height > 2 && one.rect.width > 2)
            return one.rect;
    }
    throw std::logic_error(fmt::format("no {} in sight says \"{}\", among: {}", key, text,
                                       fmt::join(read(key), " | ")));
}

ui::Point Inspecting::on_table(ui::Point at) const {
    return rig_.window().viewport().to_table(rig_.window().whole_viewport().to_window(at));
}

void Inspecting::point(const std::string& key, const std::string& text) {
    rig_.move(on_table(where(key, text).centre()));
    rest();
}

void Inspecting::click_at(ui::Point at) {
    rig_.click(on_table(at));
    rest();
}

void Inspecting::click(const std::string& key, const std::string& text) {
    click_at(where(key, text).centre());
}

void Inspecting::type(const std::string& key, const std::string& about, const std::string& typed) {
    click(key, about);
    rig_.key(SDLK_a, KMOD_CTRL);
    rig_.key(SDLK_DELETE);
    rig_.send(text_typed(typed));
    rig_.key(SDLK_RETURN);
    rest();
}

void Inspecting::choose(const std::string& key, const std::string& option) {
    click(key);
    click(key + ".option", option);
}

void Inspecting::hover(ui::Point on_table) {
    rig_.move(on_table);
    rig_.frame(ui::Time(200));
    rest();
}

Practice::Practice(const Path& scenario, Rig::Options options) {
    const OpenedScenario opened = [&] {
        Result<OpenedScenario> read =
            open_scenario(scenario, games_with(built_in_library(), no_data));
        if (!read) throw std::logic_error(in_english(read.error()));
        return std::move(*read);
    }();
    options.make_authority = [&](const duel::Library&) {
        std::vector<Player> players(opened.recording.seats(), {"Bo", BotLevel::easy});
        players.at(index_of(opened.to_act)) = {"Ana"};
        auto made =
            OfflineAuthority::branch(opened.ruleset, opened.recording, 0, players, {.seed = 1})
                .value();
        authority = made.get();
        return made;
    };
    rig = std::make_unique<Rig>(options);
    rig->settle();
}

Practice Practice::from(const std::string& scenario, Rig::Options options) {
    const ScratchFolder folder;
    folder.write("scenario.json", scenario);
    return {folder.path() / "scenario.json", std::move(options)};
}

void Practice::play(std::string_view card, std::optional<ui::Point> target) const {
    const std::size_t steps = recording().steps().size();
    rig->drag(rig->where(rig->card(card)),
              target.value_or(ui::layout::cloth.centre() + ui::Point{300, 80}));
    await([&] {
        return recording().steps().size() > steps &&
               (rig->model().takes_moves() || !rig->model().player);
    });
}

void Practice::await(const std::function<bool()>& done) const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    do {
        if (std::chrono::steady_clock::now() > deadline)
            throw std::logic_error("what was awaited never came");
        rig->settle();
        std::this_thread::yield();  // the bots think on the real clock
    } while (!done());
}

Path faulty_cards() {
    return Path(CARDHALL_TESTS_DIR).parent_path() / "docs" / "faulty_cards.json";
}

}  // namespace cardhall::test
