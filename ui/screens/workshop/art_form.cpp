#include "ui/screens/workshop/art_form.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "ui/tables/duel/art/tones.hpp"

namespace cardhall::ui::workshop {

void ArtForm::draw(Sheet& sheet, Rect area, const FaceSpec& face, Time now) {
    Rect side = cut_right(area, 456, 20);
    const auto captioned = [&](const std::string& key, Rect& from, float height) {
        cut_top(from, 24);
        const Rect rect = cut_top(from, height, 8);
        sheet.caption(key, rect);
        return rect;
    };
    draw_glyphs(sheet, captioned("design.field.glyph", area, area.height - 24));
    draw_backdrops(sheet, captioned("design.field.backdrop", side, 240), face);
    draw_lights(sheet, captioned("design.field.light", side, 72), face.light);
    cut_top(side, 24);
    Rect row = cut_top(side, 38, 8);
    for (const design::Field& field : design::art_fields()) {
        if (field.name == "effect" || field.name == "sound")
            draw_word(sheet, cut_left(row, 222, 12), field, now);
    }
    row = captioned("design.field.image", side, 40);
    if (sheet.button("art.choose_picture", cut_left(row, 222, 12)))
        pick_file(hall_, bench_.front,
                  {hall_.say("design.field.image"),
                   {"png", "jpg", "jpeg"},
                   [this](const Path& file) { use_picture(file); }});
    if (sheet.button("art.drop_picture", row, plain_if(!bench_.draft.art("image").empty())))
        bench_.draft.set_art("image", "");
}

void ArtForm::use_picture(const Path& file) {
    if (const Result<> used = bench_.draft.use_picture(file); !used)
        bench_.front.complain("art.unusable", used.error());
}

void ArtForm::draw_glyphs(Sheet& sheet, Rect area) {
    const std::string before = search_;
    const bool is_entered = sheet.field("art.search", cut_top(area, 38, 8), search_, 40, false,
                                        {hall_.say("art.search")});
    const bool is_first = glyphs_.empty();
    if (is_first) {
        for (const std::string_view name : hall_.easel.canvas.glyphs().names())
            glyphs_.emplace_back(name, fold_name(name));
        // Those that some card has are the likeliest to suit another.
        std::set<std::string_view> used;
        for (const duel::Definition& card : hall_.library->pool->cards) used.insert(card.art.glyph);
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
    if (found_.empty()) write_empty(hall_, "magnifying-glass", "art.none_found", area);
    if (is_entered && !found_.empty()) bench_.draft.set_art("glyph", found_.front());
    for (const auto& [index, cell] :
         sheet.cells("art.glyphs", area, {66, 62}, found_.size(), offset_)) {
        const std::string_view name = found_[index];
        const Sheet::Touch touch = sheet.area(fmt::format("glyph.{}", name), cell);
        if (touch.is_clicked) bench_.draft.set_art("glyph", name);
        if (touch.is_hovered) bench_.help = name;
        const bool is_picked = name == bench_.draft.art("glyph");
        const Rect plate = Rect::around(cell.centre(), {58, 58});
        hall_.easel.canvas.fill(
            plate, 7, is_picked ? rgb(0xd9b25f) : rgb(0x7c9cf0, touch.is_hovered ? 0.3F : 0.1F));
        hall_.easel.canvas.glyph(name, cell.centre(), 48, is_picked ? rgb(0x1d1505) : inks::soft);
    }
}

void ArtForm::draw_backdrops(Sheet& sheet, Rect area, FaceSpec face) {
    constexpr Size size{108, 72};
    face.image.clear();
    face.name.clear();
    for (const Backdrop backdrop : enum_values<Backdrop>) {
        const std::size_t row = index_of(backdrop) / 4;
        const Rect rect{area.x + 116 * static_cast<float>(index_of(backdrop) % 4),
                        area.y + 82 * static_cast<float>(row), size.width, size.height};
        face.backdrop = name_of(backdrop);
        const Sheet::Touch touch = sheet.area("backdrop." + face.backdrop, rect);
        if (touch.is_clicked) bench_.draft.set_art("backdrop", face.backdrop);
        if (touch.is_hovered)
            bench_.help = word_label(bench_.catalogue(), "backdrop", face.backdrop);
        painter_.draw(face, FaceForm::cover, Pose{rect.centre(), size});
        const bool is_picked = face.backdrop == bench_.draft.art("backdrop");
        if (is_picked || touch.is_hovered)
            hall_.easel.canvas.stroke(rect.inset(-3), 8, is_picked ? 3 : 1.5F, inks::heading);
    }
}

void ArtForm::draw_lights(Sheet& sheet, Rect area, Light shown) {
    for (const Light light : enum_values<Light>) {
        const std::size_t row = index_of(light) / 8;
        const Rect rect{area.x + 58 * static_cast<float>(index_of(light) % 8),
                        area.y + 38 * static_cast<float>(row), 50, 30};
        const Sheet::Touch touch = sheet.area(fmt::format("light.{}", name_of(light)), rect);
        if (touch.is_clicked) bench_.draft.set_art("light", name_of(light));
        if (touch.is_hovered) bench_.help = word_label(bench_.catalogue(), "light", name_of(light));
        hall_.easel.canvas.fill(rect, 6, {tones_of(light).at(0.8F), tones_of(light).at(0.3F)});
        if (light == shown || touch.is_hovered)
            hall_.easel.canvas.stroke(rect.inset(-3), 8, light == shown ? 3 : 1.5F, inks::heading);
    }
}

void ArtForm::draw_word(Sheet& sheet, Rect rect, const design::Field& field, Time now) {
    const std::string name(field.name);
    const std::string word = bench_.draft.art(name);
    if (const auto sound = enum_named<Sound>(word);
        name == "sound" && std::exchange(is_sound_new_, false) && sound)
        hall_.easel.speaker.play(*sound, now);
    sheet.caption("design.field." + name, rect);
    if (!sheet.drop_down(
            "art." + name, rect,
            word.empty() ? hall_.say("art.usual") : word_label(bench_.catalogue(), name, word),
            !word.empty()))
        return;
    Picking picking{hall_.say("design.field." + name), {}, rect};
    const auto add = [&](std::string_view one, std::string label) {
        const auto set = [this, name, one] {
            bench_.draft.set_art(name, one);
            is_sound_new_ = name == "sound";
        };
        picking.choices.push_back(
            {one.empty() ? "clear" : std::string(one), std::move(label), set, "", one == word});
    };
    add("", hall_.say("art.usual"));
    for (const std::string_view one : field.words)
        add(one, word_label(bench_.catalogue(), name, one));
    bench_.front.open(picker(hall_, std::move(picking)));
}

}  // namespace cardhall::ui::workshop
