#include "ui/games/duel/editor/art_form.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "ui/games/duel/art/tones.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {

void ArtForm::draw(Widgets& widgets, Rect area, const FaceSpec& face, Time now) {
    if (context_.draft.graph().is_keyword()) return draw_glyphs(widgets, padded(area, {.top = 12}));
    Rect side = cut_right(area, 456, 20);
    const auto captioned = [&](const std::string& key, Rect& from, float height) {
        cut_top(from, 24);
        const Rect rect = cut_top(from, height, 8);
        widgets.caption(key, rect);
        return rect;
    };
    draw_glyphs(widgets, captioned("design.field.glyph", area, area.height - 24));
    draw_backdrops(widgets, captioned("design.field.backdrop", side, 240), face);
    draw_lights(widgets, captioned("design.field.light", side, 72), face.light);
    cut_top(side, 24);
    Rect row = cut_top(side, 38, 8);
    for (const design::Field& field : design::art_fields()) {
        if (field.name == "effect" || field.name == "sound")
            draw_word(widgets, cut_left(row, 222, 12), field, now);
    }
    row = captioned("design.field.image", side, 40);
    if (widgets.button("art.choose_picture", cut_left(row, 222, 12)))
        pick_file(app_, context_.dialogs,
                  {app_.say("design.field.image"),
                   {"png", "jpg", "jpeg"},
                   [this](const Path& file) { use_picture(file); }});
    if (widgets.button("art.drop_picture", row, plain_if(!context_.draft.art("image").empty())))
        context_.draft.set_art("image", "");
}

void ArtForm::use_picture(const Path& file) {
    if (const Result<> used = context_.draft.use_picture(file); !used)
        context_.dialogs.show_error("art.unusable", used.error());
}

void ArtForm::draw_glyphs(Widgets& widgets, Rect area) {
    const std::string before = search_;
    const bool is_entered = widgets.field("art.search", cut_top(area, 38, 8), search_, 40, false,
                                          {app_.say("art.search")});
    const bool is_first = glyphs_.empty();
    if (is_first) {
        for (const std::string_view name : app_.drawing.canvas.glyphs().names())
            glyphs_.emplace_back(name, fold_name(name));
        // Those that some card has are the likeliest to suit another.
        std::set<std::string_view> used;
        for (const duel::Definition& card : own_cards(app_).library->pool->cards)
            used.insert(card.art.glyph);
        std::ranges::stable_sort(glyphs_, {}, [&](const auto& one) {
            return std::pair(!used.contains(one.first), one.first.starts_with("abstract"));
        });
    }
    if (is_first || search_ != before) {
        const std::string wanted = fold_name(search_);
        found_.clear();
        for (const auto& [name, folded] : glyphs_) {
            if (folded.find(wanted) != std::string::npos) found_.push_back(name);
        }
        // "rat" should find the rat before the pirate.
        if (!wanted.empty()) std::ranges::stable_sort(found_, {}, &std::string_view::size);
        offset_ = 0;
    }
    if (found_.empty()) write_empty(app_, "magnifying-glass", "art.none_found", area);
    if (is_entered && !found_.empty()) context_.draft.set_art("glyph", found_.front());
    for (const auto& [index, cell] :
         widgets.cells("art.glyphs", area, {66, 62}, found_.size(), offset_)) {
        const std::string_view name = found_[index];
        const Widgets::Touch touch = widgets.area(fmt::format("glyph.{}", name), cell);
        if (touch.is_clicked) context_.draft.set_art("glyph", name);
        if (touch.is_hovered) context_.help = name;
        const bool is_picked = name == context_.draft.art("glyph");
        const Rect plate = Rect::around(cell.centre(), {58, 58});
        app_.drawing.canvas.fill(
            plate, 7, is_picked ? rgb(0xd9b25f) : rgb(0x7c9cf0, touch.is_hovered ? 0.3F : 0.1F));
        app_.drawing.canvas.glyph(name, cell.centre(), 48, is_picked ? rgb(0x1d1505) : inks::soft);
    }
}

void ArtForm::draw_backdrops(Widgets& widgets, Rect area, FaceSpec face) {
    const GridLayout grid{area, 4, 72, {8, 10}};
    face.image.clear();
    face.name.clear();
    for (const Backdrop backdrop : enum_values<Backdrop>) {
        const Rect rect = grid.cell(index_of(backdrop));
        face.backdrop = name_of(backdrop);
        const Widgets::Touch touch = widgets.area("backdrop." + face.backdrop, rect);
        if (touch.is_clicked) context_.draft.set_art("backdrop", face.backdrop);
        if (touch.is_hovered)
            context_.help = word_label(context_.catalogue(), "backdrop", face.backdrop);
        painter_.draw(face, FaceForm::cover, Pose{rect.centre(), rect.size()});
        const bool is_picked = face.backdrop == context_.draft.art("backdrop");
        if (is_picked || touch.is_hovered)
            app_.drawing.canvas.stroke(rect.inset(-3), 8, is_picked ? 3 : 1.5F, inks::heading);
    }
}

void ArtForm::draw_lights(Widgets& widgets, Rect area, Light shown) {
    const GridLayout grid{area, 8, 30, {8, 8}};
    for (const Light light : enum_values<Light>) {
        const Rect rect = grid.cell(index_of(light));
        const Widgets::Touch touch = widgets.area(fmt::format("light.{}", name_of(light)), rect);
        if (touch.is_clicked) context_.draft.set_art("light", name_of(light));
        if (touch.is_hovered)
            context_.help = word_label(context_.catalogue(), "light", name_of(light));
        app_.drawing.canvas.fill(rect, 6, {tones_of(light).at(0.8F), tones_of(light).at(0.3F)});
        if (light == shown || touch.is_hovered)
            app_.drawing.canvas.stroke(rect.inset(-3), 8, light == shown ? 3 : 1.5F, inks::heading);
    }
}

void ArtForm::draw_word(Widgets& widgets, Rect rect, const design::Field& field, Time now) {
    const std::string name(field.name);
    const std::string word = context_.draft.art(name);
    if (const auto sound = enum_named<Sound>(word);
        name == "sound" && std::exchange(is_sound_new_, false) && sound)
        app_.drawing.speaker.play(*sound, now);
    widgets.caption("design.field." + name, rect);
    if (!widgets.drop_down(
            "art." + name, rect,
            word.empty() ? app_.say("art.usual") : word_label(context_.catalogue(), name, word),
            !word.empty()))
        return;
    PickList pick_list{app_.say("design.field." + name), {}, rect};
    const auto add = [&](std::string_view one, std::string label) {
        const auto set = [this, name, one] {
            context_.draft.set_art(name, one);
            is_sound_new_ = name == "sound";
        };
        pick_list.choices.push_back(
            {one.empty() ? "clear" : std::string(one), std::move(label), set, "", one == word});
    };
    add("", app_.say("art.usual"));
    for (const std::string_view one : field.words)
        add(one, word_label(context_.catalogue(), name, one));
    context_.dialogs.open(picker(app_, std::move(pick_list)));
}

}  // namespace cardhall::ui::editor
