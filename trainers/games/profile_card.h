#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rightwell {

/// A DX profile as it is given to somebody else, to be played against in VS. COM.
struct ProfileCard {
    static constexpr std::size_t largestFile = 4096;
    static constexpr std::size_t longestName = 80; ///< In bytes.
    static constexpr int mostPower = 999'999;

    std::string name;
    int power = 0;
    bool operator==(const ProfileCard&) const = default;
};

/// Reads a `.profile` file's UTF-8 text. Throws BadInput with the line at fault.
ProfileCard readProfileCard(std::string_view text);
std::string writeProfileCard(const ProfileCard& card);

} // namespace rightwell
