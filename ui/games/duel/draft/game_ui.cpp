#include "ui/games/duel/draft/game_ui.hpp"

#include "engine/core/fields.hpp"
#include "engine/core/file_change.hpp"
#include "engine/games/duel/draft/cube.hpp"
#include "ui/context/app_context.hpp"
#include "ui/games/duel/art/landscape.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/draft/draft_table.hpp"
#include "ui/games/duel/draft/paint.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui::draft {
namespace {

using duel::draft::Draft;
using duel::draft::Options;

std::string draft_in_brief(const Catalogue& catalogue, const RawJson& options) {
    const bool is_sealed = from_json<Options>(options).value_or(Options{}).is_sealed;
    return catalogue.say(is_sealed ? "draft.in_brief.sealed" : "draft.in_brief") + "\n\n" +
           catalogue.say("draft.in_brief.then");
}

/// Saves the list as it was copied, and picks it.
Result<> paste_cube(AppContext& app, const Path& data) {
    const duel::Pool& pool = *own_cards(app).library->pool;
    const std::string list = clipboard_text();
    const Result<std::string> read = duel::draft::cube_option(pool, list, {});
    if (!read) return fail(read.error());
    const Path wanted =
        duel::draft::cube_folder(data) / (slug_of(duel::draft::cube_name(*read), "cube") + ".txt");
    return as_result(add_file(wanted, list, {window_patience}))
        .and_then([&](const Path& file) { return duel::draft::open_cube(pool, file); })
        .map([&](const std::string& cube) {
            Options options =
                from_json<Options>(app.drawing.settings.options_of(Draft::id)).value_or(Options{});
            options.cube = cube;
            app.drawing.settings.set_options(Draft::id, to_json(options));
        });
}

void draw_cube_help(AppContext& app, DialogHost& dialogs, Form& form, float bottom) {
    const std::optional<Path> data = app.data_folder();
    Rect row = form.whole_row();
    if (!data || row.bottom() > bottom) return;
    row = {row.x, bottom - 60, row.width, 60};
    if (form.widgets().button("draft.cube.paste", with_height(cut_right(row, 150, 14), 40))) {
        if (const Result<> pasted = paste_cube(app, *data); !pasted)
            dialogs.show_error("draft.cube.failed", pasted.error());
    }
    app.drawing.canvas.text(
        app.say("draft.cube.help"), row,
        {.size = 13, .colour = inks::faint, .align = Align::start, .min_size = 10});
}

void draw_boosters(AppContext& app, Rect place) {
    Painter& painter = app.drawing.painter;
    painter.draw(landscape(Backdrop::rays, Light::violet, place.size(), 0.8F), Box(place));
    for (const auto& [offset, light] :
         {std::pair(-1.F, Light::sea), {1.F, Light::moss}, {0.F, Light::fire}})
        painter.draw(booster_wrapper(light),
                     Box(place.centre() + Point{96 * offset, 12 * offset * offset - 4}, {110, 176},
                         13 * offset));
}

}  // namespace

GameUi game_ui() {
    return {.id = Draft::id,
            .glyph = "card-pick",
            .scenery = draft_scenery,
            .make_table = make_table,
            .rules_in_brief = draft_in_brief,
            .draw_extras = draw_cube_help,
            .draw_picture = draw_boosters};
}

}  // namespace cardhall::ui::draft
