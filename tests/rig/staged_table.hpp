#pragma once

#include "engine/match/table.hpp"
#include "tests/rig/rig.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {

/// An intercom that carries no sound, and says who is heard.
class StagedIntercom final : public Intercom {
public:
    void speak(std::span<const std::int16_t>) override {}
    void stop_speaking() override {}
    void listen(std::span<std::int16_t> samples) override { std::ranges::fill(samples, 0); }
    void mute(PersonId, bool) override {}
    std::vector<PersonId> speakers() const override { return heard; }

    std::vector<PersonId> heard;
};

/// A room of one real `Table`, whose time and other seats are the test's. Ana, Bo, Cy and Di sit
/// there as far as there are seats, and Zoe watches.
class StagedTable final : public RoomAuthority {
public:
    static constexpr PersonId zoe{9};

    struct Plan {
        GameId game = GameId::duel;
        std::size_t seats = 2;
        Viewer viewer = Viewer::at(Seat{0});
        RawJson position;  ///< a scenario to begin from, in place of a deal
        ResponseWindow responses = TablePlan().responses;
    };
    StagedTable(const Plan& plan, const duel::Library& library);

    void ask(Request request) override;
    std::vector<RoomNotice> poll_room() override;
    std::shared_ptr<Intercom> intercom() const override { return voices; }
    std::optional<NetworkFigures> network() const override {
        return NetworkFigures{Millis(12), 0.025, 2048, 51200};
    }

    void tell(RoomNotice notice) { notices_.push_back(std::move(notice)); }
    void say(PersonId from, std::string text, std::optional<Emote> emote = {});
    /// How things stand for a seat.
    [[nodiscard]] Update standing(Seat seat) const;
    /// Makes at least `moves` for whoever is to act, and goes on until `seat` is to play its turn.
    void play(int moves, Seat seat);
    /// Makes it the first table of a tournament between Ana and Bo.
    void hold_tournament(int best_of);

    template <class T>
    [[nodiscard]] std::size_t count() const {
        return static_cast<std::size_t>(std::ranges::count_if(
            asked, [](const Request& one) { return std::holds_alternative<T>(one); }));
    }

    SharedRuleset ruleset;
    Table table;
    RoomView room;  ///< the client is told of any change to it
    std::shared_ptr<StagedIntercom> voices = std::make_shared<StagedIntercom>();
    std::vector<Request> asked;
    int wishes_to_leave = 0;  ///< how often the player has asked to see the room

private:
    Viewer viewer_;
    std::shared_ptr<const RoomView> told_;
    std::vector<RoomNotice> notices_;
};

/// Puts the client at such a table, which lasts as long as the client stays there.
StagedTable& come_to_table(Rig& rig, const StagedTable::Plan& plan = {});

}  // namespace cardhall::test
