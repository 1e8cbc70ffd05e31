#include "ui/games/duel/editor/world_choices.hpp"

#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/editor_context.hpp"

namespace cardhall::ui::editor {
namespace {

constexpr std::array edited_parts{duel::WorldPart::faction, duel::WorldPart::keyword,
                                  duel::WorldPart::format};

std::unique_ptr<Screen> screen_for(AppContext& app, design::WorldEdit entry,
                                   const std::string& pack) {
    if (entry.part != duel::WorldPart::keyword) return world_screen(app, {std::move(entry), pack});
    if (!entry.seen) return editor_screen(app, {fresh_keyword(), pack});
    set_member(entry.json, "id", json_text(entry.json.key));
    return editor_screen(app, {design::Graph(entry.json, design::Sort::keyword), pack, true});
}

}  // namespace

PickList world_choices(AppContext& app, const std::string& pack, Rect beside) {
    const Catalogue& catalogue = app.drawing.catalogue;
    PickList pick_list{app.say("world.open"), {}, beside};
    pick_list.width = 380;
    for (const duel::WorldPart part : edited_parts) {
        pick_list.choices.push_back(
            {fmt::format("new.{}", name_of(part)), catalogue.name("world.new", part), [=, &app] {
                 app.pushed = screen_for(app, {part, json_object()}, pack);
             }});
    }
    for (const duel::LoadedPack& own : own_cards(app).library->packs) {
        if (own.is_built_in) continue;
        for (const design::WorldEdit& entry : design::stored_world(duel::read_pack(own.path))) {
            if (std::ranges::count(edited_parts, entry.part) == 0) continue;
            pick_list.choices.push_back(
                {fmt::format("{}.{}", name_of(entry.part), entry.json.key),
                 translated_in(entry.json, "name").in(catalogue.language()),
                 [entry, id = own.id, &app] { app.pushed = screen_for(app, entry, id); },
                 fmt::format("{} · {}", catalogue.name("world.part", entry.part), own.id)});
        }
    }
    return pick_list;
}

}  // namespace cardhall::ui::editor
