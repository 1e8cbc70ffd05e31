// Times the client's frames on a full board at 1280x720 and its start, watches its memory over
// twenty matches, and searches and scrolls a large collection. It opens a real window, so it needs
// a display.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <thread>

#include "engine/core/unicode.hpp"
#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"

namespace cardhall::test {
namespace {

using Clock = std::chrono::steady_clock;
using ui::Control;
using ui::Spot;
using namespace std::chrono_literals;

constexpr ui::Time frame_time{16};
const Rig::Options on_screen{.pictures = ui::Pictures::composed, .is_on_screen = true};

/// Runs frames at the pace of a screen, so that the composer has the time that it would have.
class Stopwatch {
public:
    explicit Stopwatch(Rig& rig) : rig_(rig) {}

    void frame(std::optional<SDL_Event> event = {}) {
        const Clock::time_point start = Clock::now();
        if (event) SDL_PushEvent(&*event);
        if (const std::optional<Rig::Cost> cost = rig_.frame(frame_time)) {
            own_.push_back(cost->own.count());
            whole_.push_back((cost->own + cost->sdl).count());
        }
        std::this_thread::sleep_until(start + frame_time);
    }
    void frames_for(ui::Time time) {
        for (; time > 0ms; time -= frame_time) frame();
    }

    void report(std::string_view what) {
        const auto at = [](std::vector<double>& times, std::size_t percent) {
            std::ranges::sort(times);
            return times.at((times.size() - 1) * percent / 100);
        };
        fmt::print("{:<24}{:>7}{:>9.2f}{:>9.2f}{:>9.2f}{:>9.2f}{:>9.2f}\n", what, own_.size(),
                   at(whole_, 50), at(whole_, 95), at(whole_, 100), at(own_, 95), at(own_, 100));
        own_.clear();
        whole_.clear();
    }

private:
    Rig& rig_;
    std::vector<double> own_;
    std::vector<double> whole_;
};

SDL_Event with_point(SDL_Event (*make)(int, int), ui::Point at) {
    return make(ui::nearest_int(at.x), ui::nearest_int(at.y));
}

/// A full board with every panel full too: ten moves of the opponent's behind it, and twenty kinds
/// of card in the deck. Their secret makes each preview try many worlds.
std::unique_ptr<Rig> busy_board() {
    Rig::Options options = on_screen;
    options.cards =
        R"([{"id": "jab", "name": "Jab", "type": "spell", "cost": 0, "art": {"glyph": "fist"},
        "abilities": {"on": "played", "resolve": {"do": "damage", "amount": 1, "target": "enemy_hero"}}}])";
    std::unique_ptr<Rig> rig = Rig::at(R"("turn": 16, "active": 1, "seats": [
        {"hero": "core/ysolde", "health": 18, "armor": 2, "mana": 0, "max_mana": 9,
         "hand": ["Rime Touch", "Hailstone", "Drown Out", "Second Thoughts", "White Squall", "Brace",
                  "Lost at Sea", "Pack-Ice Walrus", "Saelith, Voice of the Ebb"],
         "battlefield": ["Glacier Crab", "Shoal Singer", "Reef Duelist", "Bronze Sentry",
                         {"card": "Ledger Eel", "damage": 2}, "Fencing Tutor", "Ferry Pilot"],
         "weapon": ["Antler Spear"], "graveyard": ["Toll Keeper", "Icicle Carver"],
         "deck": ["Hailwing", "Quarry Ox", "Duck Under", "Crosscurrent", "Waterlog", "Post Rider", "Rime Touch",
                  "Hailstone", "Drown Out", "Second Thoughts", "White Squall", "Brace", "Lost at Sea",
                  "Pack-Ice Walrus", "Glacier Crab", "Shoal Singer", "Reef Duelist", "Bronze Sentry",
                  "Ledger Eel", "Fencing Tutor", "Ferry Pilot"]},
        {"hero": "core/brannoch", "health": 21, "max_mana": 9, "hand": [{"card": "Jab", "count": 10}],
         "battlefield": ["Slag Hound", "Velvet Spider", "Nest-Warden Wyrm", "Ashkarra, the Sky Kiln",
                         {"card": "Gilt-Scaled Miser", "damage": 3}, "Powder Porter", "Gaping Flytrap"],
         "secrets": ["Reading of the Will"], "graveyard": ["Spit Sparks"], "exile": ["Forge Hand"],
         "deck": [{"card": "Quarry Ox", "count": 22}]}])",
                                       options);
    for (const duel::CardView& card : std::vector(rig->staged->view(Seat{1}).board[Seat{1}].hand))
        rig->staged->act({duel::ActionKind::play, card.handle});
    rig->staged->act({duel::ActionKind::end_turn});
    rig->settle();
    rig->frame(3s);
    return rig;
}

void time_frames() {
    const auto rig = busy_board();
    rig->wait_for_pictures();
    std::this_thread::sleep_for(3s);  // for the sounds and the music to be made
    Stopwatch watch(*rig);
    fmt::print("renderer: {}\n{:<24}{:>7}{:>9}{:>9}{:>9}{:>9}{:>9}\n",
               rig->window().draws_in_software() ? "software" : "GPU", "ms", "frames", "median",
               "95%", "worst", "own 95%", "own max");
    for (const auto& [name, what] :
         {std::pair{"White Squall", "dragging a card"}, {"Hailstone", "dragging an arrow"}}) {
        const ui::Point start = rig->where(rig->card(name));
        watch.frame(with_point([](int x, int y) { return mouse_down(x, y); }, start));
        for (int step = 0; step < 600; ++step) {
            const float turn = static_cast<float>(step) / 30;
            watch.frame(with_point(
                mouse_motion, {640 + 420 * std::sin(turn), 330 + 270 * std::sin(1.7F * turn)}));
        }
        watch.frame(mouse_up(1150, 300));
        watch.frames_for(300ms);
        watch.report(what);
    }
    for (int step = 0; step < 300; ++step) watch.frame(mouse_motion(250 + step * 13 % 780, 620));
    watch.report("hovering the hand");
    rig->drag(rig->where(rig->card("White Squall")), ui::layout::cloth.centre());
    watch.frames_for(3s);
    rig->drag(rig->where(Spot::on(Control::attack_with_all)),
              rig->where(rig->card("Gilt-Scaled Miser")));
    watch.frames_for(4s);
    watch.report("a spell, then attacks");
}

void time_start() {
    const Clock::time_point start = Clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    Rig rig(on_screen);
    const double usable = seconds();
    rig.wait_for_pictures();
    fmt::print("the menu takes clicks after {:.2f} s, and has all its pictures after {:.2f} s\n",
               usable, seconds());
}

/// Linux only; elsewhere it is 0.
double resident_megabytes() {
    std::ifstream status("/proc/self/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmRSS:") status >> kibibytes;
    }
    return kibibytes * 1024 / 1e6;
}

/// Plays cards that need no target, and ends each turn, until the bot has won.
void lose_a_match(Rig& rig) {
    while (!rig.shows("result.rematch")) {
        rig.settle();
        rig.wait_for_pictures();
        const ui::TableModel& model = rig.model();
        const auto plain = std::ranges::find_if(model.actions(), [](const duel::Action& move) {
            return move.kind == duel::ActionKind::play && move.targets.empty() &&
                   move.payment == duel::Handle::none;
        });
        if (!model.picks_mulligan() && !model.takes_moves()) continue;
        if (model.choice()) {
            rig.click(model.chooses_on_table() ? Spot::on(model.view().options.at(0).handle)
                                               : Spot::option(0));
        } else if (plain != model.actions().end()) {
            rig.drag(rig.where(Spot::on(plain->card)), ui::layout::cloth.centre());
        } else {
            rig.key(SDLK_e);
        }
    }
}

void watch_memory() {
    Rig rig(on_screen);
    fmt::print("resident MB after each match:");
    for (int match = 0; match < 20; ++match) {
        rig.click("menu.practice");
        rig.click("deck." + std::to_string(match % 8));
        rig.click("decks.opponent_deck.less");
        rig.click("decks.start.practice");
        lose_a_match(rig);
        fmt::print(" {:.0f}", resident_megabytes());
        std::fflush(stdout);
        rig.click("result.leave");
    }
    fmt::print("\n");
}

/// With 10,000 cards, each with rules text and a picture of its own.
void time_collection() {
    constexpr std::array words{"Ash", "Brine", "Cinder", "Dusk", "Fen", "Gale", "Hollow", "Moss"};
    constexpr std::array glyphs{"frog", "wolf-head", "dragon-head", "owl", "crab", "ghost", "bat"};
    std::vector<std::string> cards;
    for (std::size_t i = 0; i < 10'000; ++i)
        cards.push_back(fmt::format(
            R"({{"id":"c{0}","name":{{"en":"{1} {2} {0}","zh-CN":"沼泽居民{0}"}},"type":"creature",
                "cost":{3},"attack":{4},"health":3,"art":{{"glyph":"{2}","backdrop":"{5}"}},
                "abilities":[{{"on":"destroyed","resolve":{{"do":"damage","target":"enemy_hero","amount":{4}}}}}]}})",
            i, words.at(i % words.size()), glyphs.at(i % glyphs.size()), i % 9, 1 + i % 5,
            enum_names<Backdrop>.at(i % enum_count<Backdrop>)));
    Rig::Options options = on_screen;
    options.cards = fmt::format("[{}]", fmt::join(std::exchange(cards, {}), ","));
    Rig rig(options);
    rig.click_through({"menu.decks"});
    const Clock::time_point opened = Clock::now();
    rig.click("shelf.edit");
    rig.await_screen();
    fmt::print("the cards show after {:.2f} s\n{:<24}{:>7}{:>9}{:>9}{:>9}{:>9}{:>9}\n",
               std::chrono::duration<double>(Clock::now() - opened).count(), "ms", "frames",
               "median", "95%", "worst", "own 95%", "own max");
    Stopwatch watch(rig);
    for (const std::string_view search :
         {"cinder owl 12", "deal 3 damage enemy", "沼泽居民77", "e a o", "nothing has this"}) {
        rig.key(SDLK_f, KMOD_CTRL);
        for (const char32_t character : decode_utf8(search)) {
            watch.frame(text_typed(encode_utf8({&character, 1})));
            watch.frames_for(100ms);
        }
        rig.click("collection.clear");
    }
    watch.report("typing a search");
    rig.move({470, 400});
    double peak = 0;
    for (int row = 0; row < 10'000 / 6 + 10; ++row) {
        SDL_Event wheel{};
        wheel.wheel = {.type = SDL_MOUSEWHEEL, .y = -1};
        watch.frame(wheel);
        // Now and then for long enough that every face in sight is made.
        watch.frames_for(row % 12 == 0 ? 400ms : 32ms);
        peak = std::max(peak, resident_megabytes());
    }
    watch.report("scrolling to the end");
    fmt::print("most resident while scrolling: {:.0f} MB\n", peak);
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall::test;
    const std::map<std::string_view, void (*)()> benchmarks{{"frames", time_frames},
                                                            {"start", time_start},
                                                            {"memory", watch_memory},
                                                            {"collection", time_collection}};
    if (argc != 2 || !benchmarks.contains(argv[1])) {
        fmt::print(stderr, "usage: frame_bench frames|start|memory|collection\n");
        return 2;
    }
    try {
        benchmarks.at(argv[1])();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
