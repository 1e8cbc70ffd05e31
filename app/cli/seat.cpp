// `play` and `join`: one seat of one match, played by a bot or over standard input and output.

#include <fmt/format.h>

#include <charconv>
#include <iostream>
#include <thread>

#include "app/cli/commands.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/ruleset.hpp"
#include "engine/match/offline_authority.hpp"
#include "net/lan_lobby.hpp"

namespace cardhall::app {
namespace {

/// Starts a line of the `--stdio` protocol.
JsonWriter line_of(std::string_view type) {
    JsonWriter out;
    out.open_object();
    out.key("type");
    out.string(type);
    return out;
}

void send_line(JsonWriter out) {
    out.close_object();
    print_line(std::move(out).finish().text);
}

void add_text(JsonWriter& out, std::string_view text, const RawJson& rest = {}) {
    out.key("text");
    out.string(text);
    out.members_of(rest);
}

void send_error(std::string_view text) {
    JsonWriter out = line_of("error");
    add_text(out, text);
    send_line(std::move(out));
}

RandomKey key_for(const Arguments& arguments, std::string_view purpose) {
    return arguments.seed ? RandomKey::from_seed(*arguments.seed, purpose) : RandomKey::fresh();
}

class SeatPlayer {
public:
    SeatPlayer(const Session& session, Authority& authority, std::optional<BotLevel> bot)
        : ruleset_(*session.ruleset),
          authority_(authority),
          bot_(bot),
          voice_{session.catalogue},
          random_(key_for(session.arguments, "guest")) {}

    Exit play() {
        while (!exit_) {
            const std::vector<Notice> notices = authority_.poll();
            for (const Notice& notice : notices) {
                if (!exit_) std::visit([this](const auto& one) { hear(one); }, notice);
            }
            if (!exit_ && std::exchange(is_asked_, false)) decide();
            if (notices.empty()) std::this_thread::sleep_for(std::chrono::microseconds(500));
        }
        return *exit_;
    }

private:
    void hear(const Roster& roster) {
        voice_.names.clear();
        for (const Player& player : roster.players) voice_.names.push_back(player.name);
    }
    void hear(const Started& started) { seat_ = started.viewer.seat.value_or(Seat{}); }
    void hear(const Remark& remark) const { report({voice_.catalogue.say(remark.text)}); }

    void hear(const Status& status) {
        if (status.connection == Connection::interrupted)
            report({voice_.catalogue.say(status.text)});
        if (status.connection != Connection::closed) return;
        exit_ = report({voice_.catalogue.say(status.text)});
        const auto game = status.text.values.find("game");
        if (game != status.text.values.end() && enum_named<GameId>(game->second))
            report({"join with --game " + game->second});
    }

    void hear(const Refused& refused) {
        if (refused.decision != update_.decision) return;
        if (bot_) exit_ = report({voice_.catalogue.say(refused.reason)});
        if (!bot_) send_error(voice_.catalogue.say(refused.reason));
        is_asked_ = !update_.actions.empty();
    }

    void hear(const Update& update) {
        update_ = update;
        is_asked_ = !update.actions.empty();
        const auto texts = bot_ ? std::vector<std::string>() : ruleset_.word_events(update, voice_);
        if (!texts) return give_up(texts.error());
        for (std::size_t i = 0; i < texts->size(); ++i) {
            JsonWriter out = line_of("event");
            add_text(out, (*texts)[i], update.events[i]);
            send_line(std::move(out));
        }
        if (update.undone && !bot_) send_undo(*update.to_act);
        if (!update.outcome) return;
        JsonWriter out = line_of("result");
        out.key("seat");
        write_value(out, seat_, NoNames{});
        out.key("winners");
        write_value(out, update.outcome->winners, NoNames{});
        send_line(std::move(out));
        exit_ = Exit::success;
    }

    void send_undo(Seat seat) const {
        JsonWriter out = line_of("undo");
        add_text(out, voice_.catalogue.say("match.undone", {{"player", voice_.name(seat)}}));
        out.key("seat");
        write_value(out, seat, NoNames{});
        send_line(std::move(out));
    }

    void give_up(const Error& error) {
        exit_ = report({"the host's update could not be read: " + error.text});
    }
    void submit(std::size_t index) {
        authority_.submit({update_.decision, update_.actions[index]});
    }

    void decide() {
        if (ruleset_.can_only_pass(update_)) return submit(0);
        if (!bot_) return ask();
        const Result<std::size_t> index = ruleset_.choose(*bot_, update_, random_.next_key());
        index ? submit(*index) : give_up(index.error());
    }

    void send_decision(const std::vector<std::string>& texts) const {
        JsonWriter out = line_of("decision");
        out.key("view");
        out.raw(update_.view.text);
        out.key("actions");
        out.open_array();
        for (std::size_t i = 0; i < texts.size(); ++i) {
            out.open_object();
            add_text(out, texts[i], update_.actions[i]);
            out.close_object();
        }
        out.close_array();
        if (update_.can_undo) {
            out.key("can_undo");
            out.boolean(true);
        }
        send_line(std::move(out));
    }

    void ask() {
        const auto texts = ruleset_.word_actions(update_, voice_);
        if (!texts) return give_up(texts.error());
        send_decision(*texts);
        std::string line;
        if (!std::getline(std::cin, line)) {
            exit_ = report({"standard input ended before the match did"});
            return;
        }
        // Windows PowerShell starts what it pipes with a byte-order mark.
        const std::string answer =
            clean_line(line.starts_with("\uFEFF") ? line.substr(3) : line, 60);
        if (answer == "concede") return authority_.concede();
        if (answer == "undo") return authority_.undo(update_.decision);
        std::size_t index = 0;
        const char* last = answer.data() + answer.size();
        const auto [end, error] = std::from_chars(answer.data(), last, index);
        if (error == std::errc() && end == last && index < texts->size()) return submit(index);
        send_error(voice_.catalogue.say(
            update_.can_undo ? "stdio.bad_answer_or_undo" : "stdio.bad_answer",
            {{"answer", answer}, {"last", std::to_string(texts->size() - 1)}}));
        is_asked_ = true;
    }

    const Ruleset& ruleset_;
    Authority& authority_;
    std::optional<BotLevel> bot_;
    Voice voice_;
    RandomStream random_;
    Seat seat_{};
    Update update_;
    bool is_asked_ = false;
    std::optional<Exit> exit_;
};

/// Gives the first entrants the decks of the command line; the table picks for the rest.
Result<> bring_decks(const Session& session, std::vector<Entrant>& entrants) {
    const std::vector<std::string>& decks = session.arguments.decks;
    const duel::Pool& pool = *session.library.pool;
    RandomStream random(key_for(session.arguments, "decks"));
    for (std::size_t i = 0; i < std::min(decks.size(), entrants.size()); ++i) {
        if (decks[i] == "starter") continue;
        const Result<RawJson> entry = decks[i] == "random"
                                          ? duel::entry_for(pool, duel::random_deck(pool, random))
                                          : session.entry_for(decks[i]);
        if (!entry) return fail(entry.error());
        entrants[i].entry = *entry;
    }
    return {};
}

std::string own_name(const Session& session) {
    const std::string& name = session.arguments.name;
    return name.empty() ? session.catalogue.say("seat.unnamed") : name;
}

}  // namespace

Exit run_play(const Session& session) {
    const Arguments& arguments = session.arguments;
    std::vector<Entrant> entrants{{own_name(session)}};
    for (const BotLevel bot : arguments.bots)
        entrants.push_back({.name = session.catalogue.name("bot", bot), .bot = bot});
    if (entrants.size() > session.ruleset->most_seats()) {
        return report({fmt::format("--bots: {} has {} seats, and one is yours",
                                   session.ruleset->game(), session.seat_range())},
                      Exit::usage);
    }
    if (arguments.decks.size() > entrants.size())
        return report({"--decks: give at most one deck for each seat"}, Exit::usage);
    if (const Result<> brought = bring_decks(session, entrants); !brought)
        return report(brought.error());
    OfflineAuthority authority(session.ruleset, entrants,
                               {arguments.seed, arguments.data_dir / "journals"});
    return SeatPlayer(session, authority, std::nullopt).play();
}

Exit run_join(const Session& session) {
    const Arguments& arguments = session.arguments;
    std::vector<Entrant> entrants{{own_name(session)}};
    if (const Result<> brought = bring_decks(session, entrants); !brought)
        return report(brought.error());
    net::LanLobby lobby({.bind = arguments.bind, .seat_folder = arguments.data_dir});
    const std::unique_ptr<Authority> authority =
        lobby.join(arguments.address, session.ruleset, entrants.front());
    if (arguments.bots.empty()) return SeatPlayer(session, *authority, std::nullopt).play();
    return SeatPlayer(session, *authority, arguments.bots.front()).play();
}

}  // namespace cardhall::app
