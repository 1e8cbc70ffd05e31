#include "ui/games/duel/print/destination.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

#include "engine/core/file_change.hpp"
#include "engine/core/random.hpp"
#include "engine/core/system.hpp"

namespace cardhall::ui::print {

PrintDraft::PrintDraft(Destination destination) : destination_(std::move(destination)) {
    const bool takes_new_name = destination_.if_taken == IfTaken::add_number;
    real_ = takes_new_name ? destination_.path : through_links(destination_.path);
    if (!real_.has_filename()) real_ = real_.parent_path();
    std::error_code ignored;
    fills_folder_ = destination_.format == Format::pictures && !takes_new_name &&
                    std::filesystem::is_directory(real_, ignored);
    draft_ = (fills_folder_ ? real_ : real_.parent_path()) /
             ('.' + RandomKey::fresh().to_text().substr(0, 16) + ".part");
}

PrintDraft::~PrintDraft() {
    std::error_code ignored;
    std::filesystem::remove_all(draft_, ignored);
}

Result<> PrintDraft::prepare() const {
    const auto refuse = [&](const Error& cause) {
        return fail(at_place(destination_.path.string(), cause));
    };
    const bool is_pdf = destination_.format == Format::pdf;
    std::error_code ignored;
    if (destination_.if_taken != IfTaken::add_number && std::filesystem::exists(real_, ignored)) {
        if (is_pdf && !std::filesystem::is_regular_file(real_, ignored))
            return refuse(error_of("error.file.not_ordinary"));
        if (!is_pdf && !fills_folder_) return refuse(error_of("error.print.not_a_folder"));
        if (destination_.if_taken == IfTaken::refuse) {
            if (is_pdf) return refuse(error_of("error.print.file_taken"));
            if (!std::filesystem::is_empty(real_, ignored))
                return refuse(error_of("error.print.folder_taken"));
        }
    }
    if (Result<> made = make_folder(draft_.parent_path()); !made || is_pdf) return made;
    return make_folder(draft_).or_else(
        [&](const Error& error) -> Result<> { return refuse(error.without_place()); });
}

Result<Path> PrintDraft::deliver() const {
    const auto move = [&](const Path& from, const Path& to) -> Result<Path> {
        if (destination_.if_taken != IfTaken::overwrite)
            return as_result(move_to_unused_name(from, to, {5 * window_patience}));
        return move_file(from, to).map([&] { return to; });
    };
    if (!fills_folder_) return move(draft_, real_);
    for (const Path& file : files_in(draft_, "png")) {
        if (Result<Path> moved = move(file, real_ / file.filename()); !moved) return moved;
    }
    return real_;
}

}  // namespace cardhall::ui::print
