// Text files that other programs saved, which need not be Unicode or say what they are.
#pragma once

#include <string>
#include <vector>

#include "engine/core/result.hpp"

namespace cardhall {

/// How some of a file's words read in one encoding, for a person to choose by.
struct EncodingChoice {
    std::string name;
    std::string sample;
};

struct TextEncoding {
    std::string name = "utf-8";
    bool is_marked = false;  ///< by a byte-order mark
    bool is_sure = true;
    /// Only if it had to be detected: the readings that differ, with the one that was taken first.
    std::vector<EncodingChoice> choices;
};

struct DecodedText {
    std::string text;  ///< UTF-8
    TextEncoding encoding;
};

/// A byte-order mark outranks `encoding`, a name such as "windows-1252" or "gbk". With neither,
/// bytes that are not Unicode are read in their likeliest encoding.
[[nodiscard]] Result<DecodedText> decode_text(const std::string& bytes,
                                              const std::string& encoding = {});

/// In English, for an encoding that was detected: how sure that is, and how else the file reads.
[[nodiscard]] Error describe(const TextEncoding& encoding);

}  // namespace cardhall
