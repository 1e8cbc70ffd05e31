// The nodes and links of a `GraphPane`, and what a click on them does.
#include <fmt/format.h>

#include "ui/games/duel/editor/graph_pane.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {

Widgets::Touch GraphPane::touch(Widgets& widgets, const std::string& id, Rect rect,
                                WidgetState::Use use) const {
    const Point corner{std::max(rect.x, area_.x), std::max(rect.y, area_.y)};
    const Rect seen{corner.x, corner.y, std::min(rect.right(), area_.right()) - corner.x,
                    std::min(rect.bottom(), area_.bottom()) - corner.y};
    return seen.width > 0 && seen.height > 0 ? widgets.area(id, seen, use) : Widgets::Touch{};
}

void GraphPane::write(std::string_view text, Rect box, Ink ink) const {
    canvas_.text(text, box,
                 {.font = ink.is_bold ? Font::menu_bold : Font::menu,
                  .size = ink.size * zoom(),
                  .colour = ink.colour,
                  .align = ink.align,
                  .wrap = false,
                  .min_size = ink.size * zoom() * 0.82F});
}

void GraphPane::draw_wire(Point from, Point to, float elbow, Colour colour) const {
    const float turn = std::round(from.x + elbow);
    const auto line = [&](Point a, Point b) {
        canvas_.fill(Rect{std::min(a.x, b.x) - 1, std::min(a.y, b.y) - 1, std::abs(a.x - b.x) + 2,
                          std::abs(a.y - b.y) + 2},
                     0, colour);
    };
    line(from, {turn, from.y});
    line({turn, from.y}, {turn, to.y});
    line({turn, to.y}, to);
}

void GraphPane::draw_socket(Point at, Colour colour, bool is_linked, bool is_inviting) const {
    const float radius = std::max(3.F, std::round(6 * zoom()));
    if (is_inviting) canvas_.glow(Box(at, {2 * radius, 2 * radius}), radius, 10, inks::fine);
    canvas_.fill_circle(at, radius, is_linked ? colour : colours::night);
    canvas_.stroke_circle(at, radius, 2, is_inviting ? inks::fine : colour.lit(1.1F));
}

void GraphPane::draw_node(Widgets& widgets, const NodeBox& node, const Carried* carried,
                          const std::optional<Landing>& landing) {
    const design::Block& block = *node.block;
    const bool is_card = block.shape->is_root();
    const std::string id = "node." + node.name;
    const Rect rect = shown(node.rect);
    if (rect.right() < area_.x - 10 || rect.x > area_.right() + 10 || rect.bottom() < area_.y ||
        rect.y > area_.bottom())
        return;
    const Colour colour = colour_of(block.shape->sort);
    const float radius = 7 * zoom();
    Rect head = shown(Rect{node.rect.x, node.rect.y, node.rect.width, node_head_height});
    const bool is_body_clicked =
        touch(widgets, id + ".body", rect, WidgetState::Use::surface).is_clicked;
    const Widgets::Touch held = touch(widgets, id, head, WidgetState::Use::carry);
    if (held.is_clicked || is_body_clicked) context_.selected = block.id;
    if (held.is_hovered)
        context_.help = node.is_loose ? app_.say("editor.loose.help")
                                      : shape_help(context_.catalogue(), *block.shape);
    const bool is_landing =
        landing && carried->kind == Carried::Kind::from_port && landing->block == block.id;
    if (block.id == context_.selected || is_landing)
        canvas_.glow(rect, radius, 9, is_landing ? inks::fine : rgb(0xffd878, 0.8F));
    canvas_.fill(rect, radius, rgb(0x1a2540));
    canvas_.fill(head, radius,
                 node.is_loose ? Paint(rgb(0x454c5e)) : Paint(colour.lit(0.72F), colour.lit(0.5F)));
    canvas_.stroke(rect, radius, node.flaw.empty() ? 1 : 2,
                   node.flaw.empty() ? colour.lit(0.7F) : inks::alarm);
    if (!is_card) {
        const Rect menu = cut_right(head, head.height);
        const Widgets::Touch opener = touch(widgets, id + ".menu", menu, WidgetState::Use::press);
        write("•••", menu,
              {9, colours::white.faded(opener.is_hovered ? 1 : 0.6F), Align::centre, true});
        if (opener.is_clicked) open_menu(node, menu);
    }
    cut_left(head, 12 * zoom());
    const std::string title = shape_label(context_.catalogue(), *block.shape);
    write(node.rank > 0 ? fmt::format("{}. {}", node.rank, title) : title, head,
          {13, colours::white, Align::start, true});
    for (const NodeRow& row : node.rows) draw_node_row(widgets, node, row, carried, landing);
    if (!node.more.empty()) {
        const Rect more = shown(node.more_row);
        const Widgets::Touch opener = touch(widgets, id + ".more", more, WidgetState::Use::press);
        write(app_.say("editor.more"), more,
              {12, opener.is_hovered ? inks::heading : inks::faint, Align::centre});
        if (opener.is_clicked) open_more(node, more);
    }
    if (!node.flaw.empty())
        canvas_.text(node.flaw, shown(node.flaw_area),
                     {.size = 12 * zoom(),
                      .colour = inks::alarm,
                      .align = Align::start,
                      .vertical = Align::start,
                      .min_size = 9 * zoom(),
                      .line_height = 1.3F});
    if (is_card) return;
    const Point socket = shown(node.socket());
    touch(widgets, id + ".socket", Rect::around(socket, {20, 22}), WidgetState::Use::surface);
    draw_socket(socket, colour, context_.draft.graph().holder_of(block.id).has_value(),
                carried != nullptr && carried->kind == Carried::Kind::from_port &&
                    carried->graph.can_link({carried->block, carried->field}, block.id));
}

void GraphPane::draw_chips(const std::vector<std::string>& values, Rect box) const {
    box.y += std::round(3 * zoom());
    box.height -= 2 * std::round(3 * zoom());
    const float gap = 3 * zoom();
    const auto width_of_chip = [&](const std::string& text) {
        return std::ceil(canvas_.measure(text, {.size = 11 * zoom(), .wrap = false}).width) +
               3 * gap;
    };
    std::size_t count = values.size();
    const auto plus = [&] {
        return count == values.size() ? std::string("+")
                                      : fmt::format("+{}", values.size() - count);
    };
    const auto width_of_all = [&] {
        float width = width_of_chip(plus());
        for (std::size_t i = 0; i < count; ++i) width += width_of_chip(values[i]) + gap;
        return width;
    };
    while (count > 1 && width_of_all() > box.width) --count;
    const Rect adder = cut_right(box, width_of_chip(plus()), gap);
    canvas_.stroke(adder, gap, 1, inks::faint);
    write(plus(), adder, {11, inks::soft, Align::centre});
    while (count-- > 0) {
        const Rect chip = cut_right(box, std::min(box.width, width_of_chip(values[count])), gap);
        canvas_.fill(chip, gap, rgb(0x34497c));
        write(values[count], chip, {11, colours::ivory, Align::centre});
    }
}

void GraphPane::draw_node_row(Widgets& widgets, const NodeBox& node, const NodeRow& row,
                              const Carried* carried, const std::optional<Landing>& landing) {
    const design::Block& block = *node.block;
    const design::Port port{block.id, row.key};
    const design::Slot* slot = block.slot(row.key);
    const std::string id = fmt::format("node.{}.{}", node.name, row.key);
    const Rect rect = shown(row.rect);
    const Widgets::Touch pressed = touch(widgets, id, rect, WidgetState::Use::press);
    const bool is_landing = landing && landing->port == port;
    if ((pressed.is_hovered && carried == nullptr) || is_landing)
        canvas_.fill(rect.inset(2), 4, is_landing ? inks::fine.faded(0.3F) : rgb(0x7c9cf0, 0.22F));
    const bool is_gap = slot == nullptr && row.field != nullptr &&
                        is_needed(context_.draft.graph(), block, *row.field);
    if (const design::CardFault* named = context_.named_flaw();
        is_gap && named && named->port == port)
        canvas_.stroke(rect.inset(2), 4, 1, inks::wary);
    const bool takes_several =
        row.field != nullptr && row.field->count != design::Field::Count::one;
    const bool is_linked = slot != nullptr && !slot->value;
    const std::string label = field_label(context_.catalogue(), *block.shape, row.key);
    Rect rest = padded(rect, {.left = 9 * zoom(), .right = 11 * zoom()});
    if (takes_several) {
        if (pressed.is_hovered) context_.help = app_.say("editor.several", {{"field", label}});
        if (slot == nullptr || is_linked) draw_chips({}, cut_right(rest, 20 * zoom()));
    }
    const float width =
        is_linked
            ? rest.width
            : std::min(
                  rest.width * 0.72F,
                  std::ceil(canvas_.measure(label, {.size = 12 * zoom(), .wrap = false}).width) +
                      2);
    write(label, cut_left(rest, width, 4 * zoom()), {12, is_gap ? inks::wary : inks::soft});
    if (slot != nullptr && slot->value) {
        const std::string value = value_label(app_, context_.draft, row.field, *slot->value);
        std::vector<std::string> values;
        for (const Json& item : slot->value->items)
            values.push_back(value_label(app_, context_.draft, row.field, item));
        if (values.empty() && !value.empty()) values.push_back(value);
        takes_several ? draw_chips(values, rest)
                      : write(value, rest, {13, colours::ivory, Align::end, true});
        if (pressed.is_hovered)
            context_.help = app_.say(takes_several ? "editor.several.set" : "editor.flaw",
                                     {{"node", label}, {"cause", value}});
    } else if (!is_linked) {
        write(is_gap ? app_.say("editor.needed")
                     : usual_label(context_.catalogue(), *block.shape, row.key),
              rest, {12, is_gap ? inks::wary : inks::faint, Align::end, is_gap});
    }
    bool is_opened = pressed.is_clicked;
    if (row.has_socket()) {
        const Point socket = shown(row.socket());
        is_opened |= touch(widgets, id + ".socket", Rect::around(socket, {20, rect.height}),
                           WidgetState::Use::surface)
                         .is_clicked;
        draw_socket(socket, colour_of(row.field->sort), is_linked,
                    carried != nullptr && carried->kind != Carried::Kind::from_port &&
                        carried->graph.can_link(port, carried->block));
    }
    if (!is_opened) return;
    context_.selected = block.id;
    choose_value(context_, port, rect);
}

void GraphPane::open_menu(const NodeBox& node, Rect beside) {
    const design::Graph& graph = context_.draft.graph();
    const design::BlockId block = context_.selected = node.block->id;
    PickList pick_list{shape_label(context_.catalogue(), *node.block->shape), {}, beside};
    pick_list.width = 240;
    const auto add = [&](const std::string& input, std::function<void()> act) {
        pick_list.choices.push_back({input, app_.say("editor." + input), std::move(act)});
    };
    const auto moving_to = [&](int rank) {
        return [this, block, rank] {
            context_.draft.edit([&](design::Graph& next) {
                next.reorder(block, static_cast<std::size_t>(rank - 1));
            });
        };
    };
    const std::optional<design::Port> holder = graph.holder_of(block);
    if (node.rank > 1) add("earlier", moving_to(node.rank - 1));
    if (node.rank > 0 && holder &&
        node.rank < std::ssize(graph.find(holder->block)->slot(holder->field)->links))
        add("later", moving_to(node.rank + 1));
    add("duplicate", [this] { duplicate_selected(); });
    if (holder)
        add("unlink", [this, block] {
            context_.draft.edit([&](design::Graph& next) { next.unlink(block); });
        });
    add("delete", [this] { remove_selected(); });
    pick_list.choices.back().note = "Del";
    context_.dialogs.open(picker(app_, std::move(pick_list)));
}

void GraphPane::open_more(const NodeBox& node, Rect beside) {
    context_.selected = node.block->id;
    PickList pick_list{shape_label(context_.catalogue(), *node.block->shape), {}, beside};
    for (const design::Field* field : node.more) {
        const design::Port port{node.block->id, std::string(field->name)};
        pick_list.choices.push_back(
            {port.field, field_label(context_.catalogue(), *node.block->shape, port.field),
             [this, port, beside] { choose_value(context_, port, beside); }});
    }
    context_.dialogs.open(picker(app_, std::move(pick_list)));
}

}  // namespace cardhall::ui::editor
