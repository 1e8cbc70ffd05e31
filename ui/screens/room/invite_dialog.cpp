// The room's invitation, to copy.

#include "engine/room/lobby.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/screens/room/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::room {
namespace {

constexpr std::size_t longest_outside_address = 260;

class InviteDialog final : public Dialog {
public:
    explicit InviteDialog(RoomContext& context) : context_(context), app_(context.app) {}

    bool draw(Time now) override {
        RoomSession& session = context_.session;
        const DialogLayout dialog = centred_dialog({760, 470});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("invite.title"));
        Rect rest = padded(dialog.body, 10, 6);
        const bool has_password = context_.view().settings.has_password;
        write_text(app_, app_.say(has_password ? "invite.text.password" : "invite.text"),
                   cut_top(rest, 48, 6), {16});
        const std::optional<std::string> invitation =
            app_.lobby.invitation_to(session.hosting, session.outside_address);
        draw_invitation(invitation, cut_top(rest, 76, 36));

        const Rect field = cut_top(rest, 42, 10);
        widgets.caption("invite.outside", field);
        const bool is_entered =
            widgets.field("invite.outside", field, session.outside_address, longest_outside_address,
                          false, {app_.say("invite.outside.hint")});
        write_text(app_, app_.say("invite.outside.text"), rest, {14, inks::faint});

        const bool is_copied = invitation == copied_;
        const bool is_pressed =
            widgets.button("invite.copy", app_.say(is_copied ? "about.copied" : "invite.copy"),
                           dialog.button(1, 2), primary_if(invitation.has_value()));
        if (invitation && (is_pressed || is_entered)) copy_to_clipboard(copied_ = *invitation);
        return !widgets.button("control.done", dialog.button(0, 2));
    }

private:
    void draw_invitation(const std::optional<std::string>& invitation, Rect area) {
        app_.drawing.canvas.text(invitation.value_or(app_.say("invite.outside.bad")),
                                 draw_row(app_, area, false),
                                 {.font = Font::menu_bold,
                                  .size = 16,
                                  .colour = invitation ? colours::gold : inks::wary,
                                  .min_size = 13});
    }

    RoomContext& context_;
    AppContext& app_;
    std::string copied_;
};

}  // namespace

std::unique_ptr<Dialog> invite_dialog(RoomContext& context) {
    return std::make_unique<InviteDialog>(context);
}

}  // namespace cardhall::ui::room
