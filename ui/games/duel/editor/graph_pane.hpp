#pragma once

#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/games/duel/editor/graph_layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::editor {

NAMED_ENUM(PaletteTab, when, what, who, check, amount);

/// A card's abilities as nodes and links, and the palette that they come from.
///
/// The landmarks of a node start with `node.NAME`, where the name is its `NodeBox`'s.
class GraphPane {
public:
    explicit GraphPane(EditorContext& context)
        : context_(context), app_(context.app), canvas_(app_.drawing.canvas) {}

    void draw(Widgets& widgets, Rect area);
    void draw_palette(Widgets& widgets, Rect area);
    /// What is being dragged from the palette. Draw it last.
    void draw_carried();
    void remove_selected();
    void duplicate_selected();

private:
    /// What is being dragged, as the graph would have it if it were a node there.
    struct Carried {
        enum class Kind : std::uint8_t { node, from_node, from_port, piece };
        Kind kind = Kind::node;
        WidgetState::Drag drag;
        design::Graph graph;
        design::BlockId block{};
        std::string field;  ///< of the port
    };
    /// The link that letting go would make.
    struct Landing {
        design::Port port;
        design::BlockId block{};
    };

    // graph_pane.cpp: the view, and what a drag does.
    [[nodiscard]] float zoom() const;
    [[nodiscard]] Point shown(Point point) const;
    [[nodiscard]] Rect shown(Rect rect) const;
    [[nodiscard]] GraphLayout layout_of(const design::Graph& graph) const;
    void zoom_by(int steps, Point about);
    void fit(const GraphLayout& layout, std::size_t least_step);
    void follow_selection(const GraphLayout& layout);
    void draw_tools(Widgets& widgets, const GraphLayout& layout);
    [[nodiscard]] std::optional<Carried> carried(const GraphLayout& layout) const;
    [[nodiscard]] std::optional<Landing> landing_of(const Carried& carried,
                                                    const GraphLayout& layout) const;
    void drop(const Carried& carried, const std::optional<Landing>& landing,
              const GraphLayout& layout);
    void place_at(design::Graph& graph, design::BlockId block, Point at) const;

    // graph_palette.cpp.
    void draw_palette_tabs(Widgets& widgets, Rect area);
    void add_piece(const Piece& piece);

    // graph_nodes.cpp: the nodes and links.
    Widgets::Touch touch(Widgets& widgets, const std::string& id, Rect rect,
                         WidgetState::Use use) const;
    void write(std::string_view text, Rect box, Ink ink) const;
    void draw_wire(Point from, Point to, float elbow, Colour colour) const;
    void draw_socket(Point at, Colour colour, bool is_linked, bool is_inviting) const;
    void draw_node(Widgets& widgets, const NodeBox& node, const Carried* carried,
                   const std::optional<Landing>& landing);
    void draw_node_row(Widgets& widgets, const NodeBox& node, const NodeRow& row,
                       const Carried* carried, const std::optional<Landing>& landing);
    void open_menu(const NodeBox& node, Rect beside);
    void open_more(const NodeBox& node, Rect beside);

    EditorContext& context_;
    AppContext& app_;
    Canvas& canvas_;
    Rect area_;
    Point pan_;
    Point panned_;  ///< by the drag that is under way
    std::size_t zoom_step_ = 0;
    bool has_been_fitted_ = false;
    std::vector<Piece> pieces_;
    Language pieces_language_{};
    PaletteTab tab_ = PaletteTab::when;
    std::string search_;
    float palette_offset_ = 0;
};

}  // namespace cardhall::ui::editor
