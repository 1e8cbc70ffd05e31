// The player's own table with its seats, and a list of the others.

#include "ui/screens/room/dialogs.hpp"

namespace cardhall::ui::room {
namespace {

constexpr float seat_height = 50;

std::string_view glyph_of(const TableView& table) {
    if (table.pairing) return "trophy-cup";
    const std::optional<GameId> game = enum_named<GameId>(table.plan.game);
    return game == GameId::duel    ? "crossed-swords"
           : game == GameId::rummy ? "poker-hand"
                                   : "card-2-spades";
}

bool takes_players(const TableView& table) {
    return !table.pairing && table.stage != TableStage::playing &&
           std::ranges::any_of(table.players, &Player::is_vacant);
}

class TablesPane final : public Pane {
public:
    explicit TablesPane(Lounge& lounge)
        : lounge_(lounge), hall_(lounge.hall), catalogue_(lounge.catalogue()) {}

    void draw(Sheet& sheet, Rect area) override {
        const TableView* own = lounge_.visit.table();
        if (own != nullptr) {
            const std::size_t lines = (std::min(own->players.size(), max_seats) + 1) / 2;
            draw_own_table(sheet, *own,
                           cut_top(area, 156 + seat_height * static_cast<float>(lines), 10));
        }
        std::vector<const TableView*> others;
        for (const TableView& table : lounge_.view().tables) {
            if (&table != own) others.push_back(&table);
        }
        draw_panel(hall_.easel.canvas, area);
        Rect list = area.inset(10);
        Rect head = cut_top(list, 38, 8);
        if (sheet.button("tables.open", cut_right(head, 190),
                         own ? plain_if(!lounge_.is_playing()) : Emphasis::primary))
            lounge_.front.open(table_dialog(lounge_, std::nullopt));
        write_line(hall_, hall_.say(own ? "tables.others" : "tables.all"), head.inset(4),
                   {16, colours::gold, Align::start, true});
        if (others.empty())
            write_empty(hall_, "round-table", own ? "tables.no_others" : "tables.none", list);
        list.height += 4;
        for (const auto& [index, rect] : sheet.rows("tables", list, 56, others.size(), offset_))
            draw_listed(sheet, *others[index], draw_row(hall_, rect));
    }

private:
    [[nodiscard]] std::string title_of(const TableView& table) const {
        return hall_.say("tables.title", {{"number", std::to_string(index_of(table.id))},
                                          {"game", hall_.say("game." + table.plan.game)}});
    }

    [[nodiscard]] std::string name_of_player(const Player& player) const {
        return player.bot ? catalogue_.name("bot", *player.bot) : player.name;
    }

    [[nodiscard]] std::pair<std::string, Colour> state_of(const TableView& table) const {
        if (table.stage == TableStage::playing) return {hall_.say("tables.playing"), inks::wary};
        if (takes_players(table)) {
            const auto free = std::ranges::count_if(table.players, &Player::is_vacant);
            return {catalogue_.count("tables.seats_free", static_cast<int>(free)), inks::fine};
        }
        return {
            hall_.say(table.stage == TableStage::finished ? "tables.finished" : "tables.gathering"),
            inks::soft};
    }

    void draw_listed(Sheet& sheet, const TableView& table, Rect row) {
        Canvas& canvas = hall_.easel.canvas;
        const std::string id = "table." + std::to_string(index_of(table.id));
        const Emphasis emphasis = plain_if(!lounge_.is_playing());
        canvas.glyph(glyph_of(table), cut_left(row, 36, 10).centre(), 34, colours::gold);
        const Rect watch = with_height(cut_right(row, 78, 6), 36);
        const Rect sit = with_height(cut_right(row, 70, 10), 36);
        if (takes_players(table) &&
            sheet.button(id + ".sit", hall_.say("tables.sit"), sit, emphasis))
            lounge_.ask(request::Sit{table.id});
        if (sheet.button(id + ".watch", hall_.say("tables.watch"), watch, emphasis))
            lounge_.ask(request::Watch{table.id});

        row = with_height(row, 42);
        Rect top = cut_top(row, 23);
        const auto [state, colour] = state_of(table);
        write_line(hall_, state, cut_right(top, 110, 4), {13, colour, Align::end, true});
        write_line(hall_, title_of(table), cut_left(top, 152, 6),
                   {15, colours::ivory, Align::start, true});
        write_line(hall_, terms_of(catalogue_, table.plan), top, {12, inks::faint});
        const auto watchers = std::ranges::count_if(lounge_.view().people, [&](const Person& one) {
            return one.table == table.id && !one.seat;
        });
        if (watchers > 0)
            write_line(hall_, catalogue_.count("tables.watchers", static_cast<int>(watchers)),
                       cut_right(row, 90, 4), {12, inks::faint, Align::end});
        std::string names;
        for (const Player& player : table.players) {
            if (!player.is_vacant()) add_to_list(catalogue_, names, name_of_player(player));
        }
        write_line(hall_, names, row, {13, inks::soft});
    }

    [[nodiscard]] bool may_arrange(const TableView& table) const {
        return !table.pairing && table.stage != TableStage::playing &&
               (table.owner == lounge_.visit.you || lounge_.is_host());
    }

    void draw_own_table(Sheet& sheet, const TableView& table, Rect frame) {
        draw_frame(hall_.easel, frame);
        Rect rest{frame.x + 26, frame.y + 20, frame.width - 52, frame.height - 44};
        Rect head = cut_top(rest, 50, 8);
        hall_.easel.canvas.glyph(glyph_of(table), cut_left(head, 42, 10).centre(), 40,
                                 colours::gold);
        if (sheet.button(may_arrange(table) ? "tables.options" : "tables.rules",
                         with_height(cut_right(head, 104, 8), 36))) {
            may_arrange(table) ? lounge_.front.open(table_dialog(lounge_, table.plan))
                               : lounge_.front.ask(rules_of(lounge_, table.plan));
        }
        if (lounge_.has_match && table.stage == TableStage::finished &&
            sheet.button("tables.result", with_height(cut_right(head, 104, 8), 36)))
            lounge_.shows_match = true;
        draw_heading(hall_.easel.canvas, cut_top(head, 29), title_of(table), 23, inks::heading,
                     Align::start);
        std::string terms = terms_of(catalogue_, table.plan);
        add_to_list(
            catalogue_, terms,
            lounge_.visit.self().seat ? state_of(table).first : hall_.say("tables.you_watch"),
            "room.dot");
        write_line(hall_, terms, head, {13, inks::soft});

        const Rect foot = cut_bottom(rest, 48);
        const float pitch = (rest.width + 8) / 2;
        for (std::size_t i = 0; i < std::min(table.players.size(), max_seats); ++i) {
            const std::size_t line = i / 2;
            draw_seat(sheet, table, seat_at(i),
                      {rest.x + pitch * static_cast<float>(i % 2),
                       rest.y + seat_height * static_cast<float>(line), pitch - 8, seat_height});
        }
        draw_foot(sheet, table, foot);
    }

    [[nodiscard]] static std::pair<std::string_view, Colour> standing_of(const TableView& table,
                                                                         const Player& player) {
        if (player.presence == Presence::lost) return {"tables.seat.lost", inks::wary};
        if (table.stage == TableStage::playing)
            return {player.has_stand_in ? "tables.seat.stand_in" : "tables.playing", inks::soft};
        if (player.is_ready) return {"tables.seat.ready", inks::fine};
        return {"tables.seat.not_ready", inks::faint};
    }

    void draw_seat(Sheet& sheet, const TableView& table, Seat seat, Rect rect) {
        const Player& player = table.players[index_of(seat)];
        const bool is_own = lounge_.visit.self().seat == seat;
        const std::string id = "seat." + std::to_string(index_of(seat));
        Rect row = draw_row(hall_, rect, is_own);
        const Point icon = cut_left(row, 28, 8).centre();
        const auto button = [&](const std::string& name, float width) {
            return sheet.button(id + '.' + name, hall_.say("tables.seat." + name),
                                with_height(cut_right(row, width, 6), 32), Emphasis::plain);
        };
        if (player.is_vacant() && table.stage != TableStage::playing) {
            hall_.easel.canvas.glyph("wooden-chair", icon, 26, colours::muted);
            if (may_arrange(table) && button("add_bot", 92))
                lounge_.ask(request::SeatBot{seat, hall_.easel.settings.bot});
            if (!table.pairing && !lounge_.visit.self().seat && button("take", 76))
                lounge_.ask(request::Sit{table.id, seat});
            return write_line(hall_, hall_.say("tables.seat.empty"), row, {14, inks::faint});
        }
        const auto [standing, colour] = standing_of(table, player);
        hall_.easel.canvas.glyph(player.bot ? "vintage-robot" : "person", icon, 26, colour);
        if (player.bot && may_arrange(table) && button("change", 92))
            lounge_.front.open(bot_dialog(lounge_, seat, *player.bot));
        row = with_height(row, 38);
        write_line(hall_, name_of_player(player), cut_top(row, 21),
                   {15, is_own ? inks::own : colours::ivory, Align::start, true});
        write_line(hall_, hall_.say(standing), row, {12, colour});
    }

    void draw_foot(Sheet& sheet, const TableView& table, Rect foot) {
        const Rect leave = with_height(cut_left(foot, 120, 10), 42);
        const Rect chief = cut_right(foot, 220, 10);
        // A player leaves a running match from its own menu, which says what that costs.
        if (!lounge_.is_playing() && sheet.button("tables.stand", leave))
            lounge_.ask(request::Stand{});
        if (table.stage == TableStage::playing) {
            const std::string key = !lounge_.has_match   ? "room.awaiting_cards"
                                    : lounge_.is_awaited ? "tables.your_move"
                                                         : "tables.return";
            if (sheet.button("tables.return", hall_.say(key), chief,
                             lounge_.is_awaited ? Emphasis::urgent : primary_if(lounge_.has_match)))
                lounge_.shows_match = true;
            return;
        }
        const Player* own = own_player();
        if (own == nullptr || (table.pairing && !is_open(*table.pairing))) return;
        // A tournament's deck is locked.
        const bool brings_deck = !table.pairing && needs_deck(table.plan.game);
        if (brings_deck && sheet.button("tables.deck", lounge_.deck_name(), with_height(foot, 42),
                                        plain_if(lounge_.cards.has_decks())))
            lounge_.front.open(deck_dialog(lounge_, "room.use_deck", [this] { change_deck(); }));
        if (own->is_ready) {
            if (sheet.button("tables.unready", chief)) lounge_.ask(request::Ready{false});
        } else if (sheet.button("tables.ready", chief,
                                primary_if(!brings_deck || lounge_.cards.has_decks()))) {
            lounge_.ask(
                request::Ready{true, brings_deck ? lounge_.entry_for(table.plan.game) : RawJson{}});
        }
    }

    [[nodiscard]] const Player* own_player() const {
        const TableView* table = lounge_.visit.table();
        const std::optional<Seat> seat = lounge_.visit.self().seat;
        return table && seat && index_of(*seat) < table->players.size()
                   ? &table->players[index_of(*seat)]
                   : nullptr;
    }

    [[nodiscard]] bool is_open(PairingId id) const {
        const Pairing* pairing =
            lounge_.is_tournament_running() ? lounge_.view().tournament->find(id) : nullptr;
        return pairing != nullptr && !pairing->ruling;
    }

    /// The table is told at once, since a rematch is played with the deck that it last heard of.
    void change_deck() {
        if (const Player* own = own_player())
            lounge_.ask(
                request::Ready{own->is_ready, lounge_.entry_for(lounge_.visit.table()->plan.game)});
    }

    Lounge& lounge_;
    Hall& hall_;
    const Catalogue& catalogue_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Pane> tables_pane(Lounge& lounge) {
    return std::make_unique<TablesPane>(lounge);
}

}  // namespace cardhall::ui::room
