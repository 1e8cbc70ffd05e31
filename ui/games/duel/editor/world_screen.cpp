// One faction or format of a pack.

#include "engine/core/json_edit.hpp"
#include "engine/core/json_merge.hpp"
#include "engine/games/duel/cards/world_reader.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/new_card.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/world_form.hpp"
#include "ui/screens/common/editing_screen.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {
namespace {

class WorldScreen final : public EditingScreen {
public:
    WorldScreen(AppContext& app, WorldSetup setup)
        : EditingScreen(app, "world.unsaved"), setup_(std::move(setup)) {
        if (is_faction() && json_.find("colour") == nullptr)
            set_member(json_, "colour", json_text("#5c8cb8"));
        opened_as_ = json_;
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (command == Command::save && !dialogs_.is_open() && !app_.panel) save_and_close();
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] { draw_page(now); });
    }

private:
    [[nodiscard]] bool is_faction() const { return setup_.entry.part == duel::WorldPart::faction; }

    void draw_page(Time now) {
        const Catalogue& catalogue = app_.drawing.catalogue;
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        PageLayout page = tool_page();
        if (widgets.button("decks.back", cut_left(page.header, 100, 8))) back();
        if (widgets.button("builder.save", cut_right(page.header, 220, 8),
                           primary_if(json_.find("name") != nullptr)))
            save_and_close();
        draw_heading(app_.drawing.canvas, page.header,
                     catalogue.name("world.part", setup_.entry.part), 26);
        Rect left = cut_left(page.body, 244, 10);
        if (is_faction()) draw_sample(cut_top(left, 336, 8).centre());
        draw_panel(app_.drawing.canvas, left);
        write_text(app_, catalogue.name("world.guide", setup_.entry.part), left.inset(14),
                   {14, inks::soft});
        draw_panel(app_.drawing.canvas, page.body);
        Rect area = padded(page.body, 20, 10, 14);
        form_.draw_name(widgets, area);
        is_faction() ? form_.draw_faction(widgets, area)
                     : form_.draw_format(widgets, area, setup_.pack);
        cut_top(area, 26);
        draw_pack(widgets, left_strip(top_strip(area, 38), (area.width - 16) / 2));
    }

    void draw_pack(Widgets& widgets, Rect rect) {
        widgets.caption("collection.pack", rect);
        if (setup_.entry.seen)
            return write_line(app_, setup_.pack, rect.inset(2), {15, inks::faint});
        if (widgets.drop_down("form.pack", rect, setup_.pack))
            dialogs_.open(picker(
                app_, pack_choices(app_, setup_.pack, rect,
                                   [this](const std::string& pack) { setup_.pack = pack; })));
    }

    /// A card in the faction's colours.
    void draw_sample(Point centre) {
        JsonReading ignored{json_};
        const duel::FactionDefinition faction = duel::read_faction_definition(JsonAt(ignored));
        const FaceSpec face{.name = faction.name.in(app_.drawing.catalogue.language()),
                            .type_line = app_.say("type.creature"),
                            .colour = frame_colour(faction),
                            .glyph = "flying-flag",
                            .backdrop = "peaks",
                            .light = light_of(faction, "")};
        painter_.draw(face, FaceForm::card, Pose{centre, {236, 330}});
    }

    /// Factions share their ids across packs, and formats do not.
    [[nodiscard]] std::string free_id(const Path& pack) const {
        std::set<std::string> taken{std::string(duel::standard_format)};
        for (const duel::FactionDefinition& faction : own_cards(app_).library->pool->factions) {
            if (is_faction()) taken.insert(faction.id);
        }
        for (const design::WorldEdit& one : design::stored_world(duel::read_pack(pack))) {
            if (one.part == setup_.entry.part) taken.insert(one.json.key);
        }
        return design::free_id(translated_in(json_, "name"), taken);
    }

    Saved<> store(const SaveTerms& terms) {
        if (!app_.data_folder()) return fail(error_of("error.client.no_data_folder"));
        const Path data = *app_.data_folder();
        const Result<Path> pack =
            design::user_pack_path(*own_cards(app_).library, data, setup_.pack);
        if (!pack) return fail(pack.error());
        if (!setup_.entry.seen) json_.key = free_id(*pack);
        const auto check = [&](const design::PackEdit& merged) {
            const std::vector<JsonFault> faults =
                faults_of_edit(merged, *pack, design::file_for_card(*pack, ""), app_.assets, data);
            return faults.empty() ? Result<>() : fail(faults.front().cause);
        };
        return design::save_to_pack(*pack, {.world = {setup_.entry}}, terms, check)
            .map([&](const auto&) {
                setup_.entry.seen = opened_as_ = json_;
                setup_.entry.replaces = true;
                own_cards(app_).reload();
                if (setup_.on_saved) setup_.on_saved(json_.key);
            });
    }

    bool save() override {
        const auto words = [this](const Conflict& conflict) {
            return conflict_words(app_, conflict,
                                  conflict.place.empty()
                                      ? conflict.subject
                                      : app_.say("world." + conflict.place.front()));
        };
        return save_or_ask(
            app_, dialogs_,
            {.attempt = [this](const SaveTerms& terms) { return store(terms); }, .words = words});
    }

    void save_and_close() {
        if (save()) app_.wants_to_return = true;
    }

    DialogHost& dialogs() override { return dialogs_; }
    bool has_unsaved_work() const override { return !is_same_json(&json_, &opened_as_); }

    WorldSetup setup_;
    Json& json_ = setup_.entry.json;
    Json opened_as_;
    DialogHost dialogs_{app_};
    WorldForm form_{app_, dialogs_, json_};
    CardPainter painter_{app_.drawing.canvas, app_.drawing.painter};
};

}  // namespace

std::unique_ptr<Screen> world_screen(AppContext& app, WorldSetup setup) {
    return std::make_unique<WorldScreen>(app, std::move(setup));
}

}  // namespace cardhall::ui::editor
