#include "recording/ngf_frame.h"

#include <algorithm>
#include <bit>

namespace rightwell::ngf {
namespace {

/// Unsigned fields, most significant bit first.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) : m_bytes(bytes) {}

    /// At most 32 bits.
    unsigned take(unsigned width) {
        std::uint64_t bits = 0;
        const std::size_t end = m_bit + width;
        for (std::size_t byte = m_bit / 8; byte < (end + 7) / 8; ++byte)
            bits = bits << 8U | std::uint8_t(m_bytes[byte]);
        m_bit = end;
        return unsigned(bits >> (-end % 8) & ((std::uint64_t{1} << width) - 1));
    }
    /// A field whose top `highWidth` bits were read earlier. All ones means unknown.
    std::optional<int> known(unsigned width, unsigned high = 0, unsigned highWidth = 0) {
        const unsigned value = (high << width) | take(width);
        if (value == (1U << (width + highWidth)) - 1)
            return std::nullopt;
        return int(value);
    }
    std::optional<Piece> piece() {
        const auto index = known(3);
        return index ? std::optional(Piece(*index)) : std::nullopt;
    }
    std::optional<std::uint8_t> das() {
        const unsigned charge = take(5);
        return charge <= 16 ? std::optional(std::uint8_t(charge)) : std::nullopt;
    }
    /// What follows the next byte boundary.
    std::string_view rest() const { return m_bytes.substr((m_bit + 7) / 8); }

private:
    std::string_view m_bytes;
    std::size_t m_bit = 0;
};

class BitWriter {
public:
    /// The low `width` bits.
    void put(std::int64_t value, unsigned width) {
        for (; width > 0; --width, ++m_bit) {
            if (m_bit % 8 == 0)
                m_bytes += '\0';
            m_bytes.back() = char(m_bytes.back() | ((value >> (width - 1)) & 1) << (7 - m_bit % 8));
        }
    }
    template <class Value>
    void put(const std::optional<Value>& value, unsigned width) {
        put(fitted(value, width), width);
    }
    /// All ones, which means unknown, unless the value is known and fits.
    template <class Value>
    static std::int64_t fitted(const std::optional<Value>& value, unsigned width) {
        return value && std::int64_t(*value) >> width == 0 ? std::int64_t(*value) : -1;
    }
    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
    std::size_t m_bit = 0;
};

/// By their codes in a file, which has the colour of J and S before that of Z and L.
constexpr std::array blocksByCode{Block::None, Block::Framed, Block::Second, Block::First};

Type shortestTypeFor(const Frame& frame) {
    if (frame.counters != Frame().counters)
        return Type::Classic;
    return frame.current || frame.das || frame.dasAtSpawn ? Type::DasTrainer : Type::Minimal;
}

unsigned codeOfCell(const Frame& frame, int cell) {
    return (unsigned(frame.board[cell / 4]) >> unsigned(6 - 2 * (cell % 4))) & 3U;
}

} // namespace

Header headerOf(char firstByte) {
    const unsigned byte = std::uint8_t(firstByte);
    const bool wide = byte >= 0x80;
    Header header{int(wide ? (byte >> 2U) & 31U : byte >> 5U),
                  int(wide ? byte & 3U : (byte >> 3U) & 3U), std::nullopt};
    if (header.type > int(Type::DasTrainer))
        return header;
    if (wide && header.version == 4)
        header.size = std::array<std::size_t, 3>{64, 74, 65}[header.type];
    else if (!wide && header.version >= 1)
        header.size = std::size_t(70 + header.version);
    return header;
}

Frame decode(std::string_view bytes) {
    const Header header = headerOf(bytes.front());
    BitReader bits(bytes.substr(1));
    const bool wide = header.version == 4;
    bits.take(wide ? 5 : 0); // the player
    const unsigned highLines = bits.take(wide ? 1 : 0);
    const unsigned highScore = bits.take(wide ? 2 : 0);

    Frame frame;
    frame.game = bits.known(16);
    frame.time = bits.take(28);
    const bool oldest = header.version == 1;
    std::optional<int> score = oldest ? bits.known(21) : std::nullopt;
    const auto lines = bits.known(oldest ? 9 : 12, highLines, wide ? 1 : 0);
    const auto level = bits.known(oldest ? 6 : 8);
    if (!oldest)
        score = bits.known(24, highScore, wide ? 2 : 0);
    if (score && lines && level)
        frame.reading = Reading{*score, *lines, *level};

    frame.das = bits.das();
    frame.next = bits.piece();
    const auto type = Type(header.type);
    if (!wide || type != Type::Minimal) {
        frame.dasAtSpawn = bits.das();
        frame.current = bits.piece();
    }
    if (!wide || type == Type::Classic) {
        for (auto& counter : frame.counters)
            counter = bits.known(unsigned(7 + std::min(header.version, 3)));
    }
    std::copy_n(bits.rest().begin(), frame.board.size(), frame.board.begin());

    // Before version 4 a frame had room for every field, whether its type read it or not.
    if (type != Type::Classic)
        frame.counters = {};
    if (type == Type::Minimal) {
        frame.current.reset();
        frame.das = frame.dasAtSpawn = std::nullopt;
    }
    return frame;
}

std::string encode(const Frame& frame) {
    const Type type = shortestTypeFor(frame);
    const auto figure = [&frame](int Reading::*field, unsigned width) {
        return frame.reading ? BitWriter::fitted(std::optional(*frame.reading.*field), width) : -1;
    };
    const std::int64_t lines = figure(&Reading::lines, 13);
    const std::int64_t score = figure(&Reading::score, 26);
    BitWriter bits;
    bits.put(0x80 | 4 << 2 | int(type), 8);
    bits.put(0, 5); // the player
    bits.put(lines >> 12, 1);
    bits.put(score >> 24, 2);
    bits.put(frame.game, 16);
    bits.put(frame.time, 28);
    bits.put(lines, 12);
    bits.put(figure(&Reading::level, 8), 8);
    bits.put(score, 24);
    bits.put(frame.das, 5);
    bits.put(frame.next, 3);
    if (type != Type::Minimal) {
        bits.put(frame.dasAtSpawn, 5);
        bits.put(frame.current, 3);
    }
    if (type == Type::Classic) {
        for (const auto& counter : frame.counters)
            bits.put(counter, 10);
    }
    return bits.bytes() + std::string(frame.board.begin(), frame.board.end());
}

Well Frame::well() const {
    Well well;
    for (int cell = 0; cell < Well::size; ++cell)
        well.cells[cell] = blocksByCode[codeOfCell(*this, cell)];
    return well;
}

void Frame::setWell(const Well& well) {
    board = {};
    for (int cell = 0; cell < Well::size; ++cell) {
        const auto code = std::ranges::find(blocksByCode, well.cells[cell]) - blocksByCode.begin();
        board[cell / 4] |= std::uint8_t(std::min<std::ptrdiff_t>(code, 3) << (6 - 2 * (cell % 4)));
    }
}

int Frame::cells(int rows) const {
    const int end = rows * Well::columns;
    int count = 0;
    for (int byte = 0; byte < end / 4; ++byte)
        count += std::popcount((board[byte] | (board[byte] >> 1U)) & 0x55U);
    for (int cell = end / 4 * 4; cell < end; ++cell)
        count += codeOfCell(*this, cell) != 0 ? 1 : 0;
    return count;
}

} // namespace rightwell::ngf
