#pragma once

#include <cstdint>
#include <initializer_list>

namespace rightwell {

/// A set of the values of a small enumeration, one bit each.
template <class Enum, class Bits>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values) {
        for (const Enum value : values)
            add(value);
    }
    static constexpr Flags fromBits(Bits bits) {
        Flags flags;
        flags.m_bits = bits;
        return flags;
    }

    constexpr bool has(Enum value) const { return (m_bits & bit(value)) != 0; }
    constexpr bool any() const { return m_bits != 0; }
    constexpr void add(Enum value) { m_bits |= bit(value); }
    constexpr void remove(Enum value) { m_bits &= static_cast<Bits>(~bit(value)); }
    constexpr Flags without(Flags other) const { return fromBits(m_bits & ~other.m_bits); }
    constexpr Flags operator&(Flags other) const { return fromBits(m_bits & other.m_bits); }
    constexpr Flags operator|(Flags other) const { return fromBits(m_bits | other.m_bits); }
    constexpr bool operator==(const Flags&) const = default;

private:
    static constexpr Bits bit(Enum value) { return static_cast<Bits>(1U << unsigned(value)); }

    Bits m_bits = 0;
};

} // namespace rightwell
