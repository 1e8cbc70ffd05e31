// The room's packs, those on offer, the player's own, and the bans.

#include <fmt/format.h>

#include "ui/screens/room/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::room {
namespace {

constexpr std::size_t most_bans_named = 40;

std::string size_in_words(std::size_t bytes) {
    if (bytes < mebibyte) return fmt::format("{} KiB", (bytes + 1023) / 1024);
    return fmt::format("{:.1f} MiB", static_cast<double>(bytes) / mebibyte);
}

class CardsPane final : public Pane {
public:
    explicit CardsPane(RoomContext& context)
        : context_(context), app_(context.app), catalogue_(context.catalogue()) {}

    void draw(Widgets& widgets, Rect area) override {
        const Rect bans = cut_bottom(area, 150, 10);
        draw_panel(app_.drawing.canvas, area);
        Rect list = area.inset(10);
        Rect head = cut_top(list, 38, 6);
        if (widgets.button("packs.make", cut_right(head, 190)))
            app_.pushed = context_.cards->cards_screen();
        write_line(app_, app_.say("packs.packs"), head.inset(3),
                   {16, colours::gold, Align::start, true});
        const std::string about = context_.is_tournament_running() ? "packs.about.locked"
                                  : context_.is_host()             ? "packs.about.host"
                                  : context_.has_host()            ? "packs.about.guest"
                                                                   : "packs.about.server";
        write_text(app_, app_.say(about), cut_bottom(list, 44).inset(4), {13, inks::faint});
        const std::vector<Listed> packs = listed();
        for (const auto& [index, rect] :
             widgets.rows("packs.packs", list, 56, packs.size(), offset_))
            draw_pack(widgets, packs[index], rect);
        draw_bans(widgets, bans);
    }

private:
    struct Listed {
        PackInfo pack;
        bool is_in_room = false;
        const PackOffer* offer = nullptr;
    };

    [[nodiscard]] bool may_change() const {
        return context_.is_host() && !context_.is_tournament_running();
    }

    /// Offers first, as they wait for an answer.
    [[nodiscard]] std::vector<Listed> listed() const {
        const RoomSettings& settings = context_.view().settings;
        std::vector<Listed> packs;
        packs.reserve(settings.offers.size() + settings.packs.size());
        for (const PackOffer& offer : settings.offers) packs.push_back({offer.pack, false, &offer});
        for (const PackInfo& pack : settings.packs) packs.push_back({pack, true});
        for (const PackInfo& pack : context_.cards->installed()) {
            if (!pack.is_required && std::ranges::none_of(packs, [&](const Listed& one) {
                    return one.pack.hash == pack.hash;
                }))
                packs.push_back({pack});
        }
        return packs;
    }

    [[nodiscard]] std::string standing_of(const Listed& listed) const {
        if (listed.is_in_room)
            return app_.say(listed.pack.is_required ? "packs.pack.required" : "packs.pack.in_room");
        if (listed.offer == nullptr) return app_.say("packs.pack.yours");
        const Person* from = context_.view().find(listed.offer->from);
        return app_.say(listed.offer->is_accepted ? "packs.pack.accepted" : "packs.pack.offered",
                        {{"name", from ? from->name : "?"}});
    }

    void draw_pack(Widgets& widgets, const Listed& listed, Rect rect) {
        const PackInfo& pack = listed.pack;
        Rect row = draw_row(app_, rect, listed.offer != nullptr);
        app_.drawing.canvas.glyph("card-draw", cut_left(row, 36, 10).centre(), 32,
                                  listed.is_in_room ? colours::gold : colours::muted);
        draw_buttons(widgets, listed, row);
        const auto arriving = context_.session.arriving.find(pack.hash);
        const PackProgress* progress =
            arriving == context_.session.arriving.end() ? nullptr : &arriving->second;
        if (progress && !progress->is_over)
            draw_progress(app_, with_height(cut_right(row, 180, 10), 26), part_received(*progress),
                          percent_received(*progress));
        row = with_height(row, 42);
        write_line(app_, pack.id, cut_top(row, 23), {16, colours::ivory, Align::start, true});
        if (progress && progress->failure)
            return write_line(app_, catalogue_.say(*progress->failure), row, {13, inks::alarm});
        std::string facts = standing_of(listed);
        add_to_list(catalogue_, facts,
                    catalogue_.count("packs.pack.cards", static_cast<int>(pack.cards)), "room.dot");
        add_to_list(catalogue_, facts, size_in_words(pack.bytes), "room.dot");
        write_line(app_, facts, row,
                   {13, listed.is_in_room ? inks::fine
                        : listed.offer    ? inks::wary
                                          : inks::faint});
    }

    void draw_buttons(Widgets& widgets, const Listed& listed, Rect& row) {
        const PackInfo& pack = listed.pack;
        const auto button = [&](const std::string& action, bool may_press) {
            return widgets.button(fmt::format("pack.{}.{}", pack.hash.to_text(), action),
                                  app_.say("packs." + action),
                                  with_height(cut_right(row, 96, 6), 36), plain_if(may_press));
        };
        if (!context_.is_host()) {
            if (!listed.is_in_room && !listed.offer && context_.has_host() && button("offer", true))
                context_.ask(request::OfferPack{pack});
        } else if (listed.offer != nullptr) {
            if (!listed.offer->is_accepted && button("accept", may_change()))
                context_.ask(request::AnswerOffer{pack.hash, true});
            if (button("decline", true)) context_.ask(request::AnswerOffer{pack.hash, false});
            if (!listed.offer->is_accepted && button("look", true))
                app_.pushed = context_.cards->offer_screen(pack);
        } else if (!pack.is_required &&
                   button(listed.is_in_room ? "remove" : "add", may_change())) {
            request::ChangeRoom change = context_.room_as_it_is();
            // First, so that it takes the place of another with its id.
            if (std::erase(change.cards.packs, pack.hash) == 0)
                change.cards.packs.insert(change.cards.packs.begin(), pack.hash);
            context_.ask(change);
        }
    }

    void draw_bans(Widgets& widgets, Rect area) {
        const std::vector<std::string>& banned = context_.view().settings.banned;
        draw_panel(app_.drawing.canvas, area);
        Rect rest = area.inset(10);
        Rect head = cut_top(rest, 38, 4);
        if (widgets.button(
                "packs.bans", app_.say(may_change() ? "packs.choose_bans" : "packs.see_bans"),
                cut_right(head, 190),
                plain_if(context_.cards->has_cards() && (may_change() || !banned.empty()))))
            context_.dialogs.open(context_.cards->bans_dialog());
        write_line(app_, app_.say("packs.bans"), head.inset(4),
                   {16, colours::gold, Align::start, true});
        std::string names;
        for (const std::string& id :
             std::span(banned).first(std::min(banned.size(), most_bans_named))) {
            add_to_list(catalogue_, names, context_.cards->card_name(id));
        }
        if (banned.size() > most_bans_named) add_to_list(catalogue_, names, "…");
        write_text(app_, banned.empty() ? app_.say("packs.no_bans") : names, rest.inset(4),
                   {15, inks::soft});
    }

    RoomContext& context_;
    AppContext& app_;
    const Catalogue& catalogue_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Pane> cards_pane(RoomContext& context) {
    return std::make_unique<CardsPane>(context);
}

}  // namespace cardhall::ui::room
