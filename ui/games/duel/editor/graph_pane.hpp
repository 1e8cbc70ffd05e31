#pragma once

#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/games/duel/editor/graph_layout.hpp"
#include "ui/games/duel/editor/piece_search.hpp"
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
    /// Gives the keyboard to the palette's search.
    void start_search() { search_frames_ = frames_to_focus; }
    /// Whether another frame is needed with no more input.
    [[nodiscard]] bool is_busy() const { return search_frames_ > 0; }

private:
    /// ImGui takes a field into use some frames after it is asked to.
    static constexpr int frames_to_focus = 3;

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
    [[nodiscard]] GraphLayout layout_of(const design::Graph& graph,
                                        design::BlockId dragged = {}) const;
    void zoom_by(int steps, Point about);
    void fit(const GraphLayout& layout, std::size_t least_step);
    void follow_selection(const GraphLayout& layout);
    void draw_tools(Widgets& widgets, const GraphLayout& layout);
    [[nodiscard]] std::optional<Carried> carried(const GraphLayout& layout) const;
    [[nodiscard]] std::optional<Landing> landing_of(const Carried& carried,
                                                    const GraphLayout& layout) const;
    void drop(const Carried& carried, const std::optional<Landing>& landing,
              const GraphLayout& layout);
    /// With its left dot at that point of the screen.
    void place_at(design::Graph& graph, design::BlockId block, Point at) const;

    // graph_palette.cpp.
    void draw_palette_tabs(Widgets& widgets, Rect area);
    /// Returns whether Enter was pressed in it.
    bool draw_search(Widgets& widgets, Rect area);
    /// Where a click on it would link it, and what it is.
    [[nodiscard]] std::string help_for(const Piece& piece) const;
    design::BlockId add_to(design::Graph& graph, const Piece& piece) const;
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
    /// The values of a field that takes several, as chips before a plus sign.
    void draw_chips(const std::vector<std::string>& values, Rect box) const;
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
    PieceSearch index_;
    Language pieces_language_{};
    PaletteTab tab_ = PaletteTab::when;
    std::string search_;
    int search_frames_ = 0;  ///< until the search has the keyboard
    bool was_searching_ = false;
    float palette_offset_ = 0;
};

}  // namespace cardhall::ui::editor
