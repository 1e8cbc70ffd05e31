#include "tests/support/scratch_folder.hpp"

#include <fstream>

#include "engine/core/random.hpp"

namespace cardhall::test {

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            ("cardhall 测试 " + RandomKey::fresh().to_text())) {
    std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path ScratchFolder::write(const Path& name, std::string_view bytes) const {
    Path file = (path_ / name).make_preferred();
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

bool can_make_links() {
    const ScratchFolder folder;
    std::error_code error;
    std::filesystem::create_symlink("nowhere", folder.path() / "link", error);
    return !error;
}

}  // namespace cardhall::test
