#include "recording/ngf_file.h"

#include "setup/message.h"

#include <algorithm>

namespace rightwell::ngf {
namespace {

/// Negative if the clock went back.
std::int64_t timeBetween(const Frame& earlier, const Frame& later) {
    return (later.time - earlier.time + clockPeriod * 3 / 2) % clockPeriod - clockPeriod / 2;
}

std::size_t frameSizeAt(std::string_view bytes, std::size_t offset) {
    const Header header = headerOf(bytes[offset]);
    if (header.size)
        return *header.size;
    if (offset == 0)
        throw BadInput(
            {TRANSLATABLE("Rules",
                          "not a file of games. As a NestrisChamps recording it would be of "
                          "version %1, type %2, in a form that is not known. Rightwell "
                          "reads its own .replay files, NestrisChamps' .ngf files, videos "
                          "and lists of scores"),
             {header.version, header.type}});
    throw BadInput({TRANSLATABLE("Rules", "not a NestrisChamps recording, or a damaged one: the "
                                          "frame at byte %1 claims version %2, type %3"),
                    {std::int64_t(offset), header.version, header.type}});
}

/// Gathers frames into games.
class Splitter {
public:
    explicit Splitter(std::string_view bytes) : m_bytes(bytes) {}

    /// `following` is the frame after, if there is one.
    void add(std::size_t offset, const Frame& frame, const std::optional<Frame>& following) {
        m_clock += std::max<std::int64_t>(m_change.timeUntil(frame), 0);
        if (m_change.comesAt(frame, following))
            endGameAt(offset);
        if (!frame.reading)
            return;
        if (!m_shownSince)
            m_shownSince = m_clock;
        m_lasted = m_clock > *m_shownSince;
    }

    void endGameAt(std::size_t offset) {
        // Menus, or one stray frame, are no game.
        if (m_lasted && m_shownSince)
            m_parts.push_back({m_bytes.substr(m_begin, offset - m_begin), *m_shownSince});
        if (std::ssize(m_parts) > mostGames)
            throw BadInput({TRANSLATABLE("Rules", "the file holds more than the limit of %1 games"),
                            {mostGames}});
        m_begin = offset;
        m_shownSince.reset();
        m_lasted = false;
    }

    const std::vector<Part>& parts() const { return m_parts; }

private:
    std::string_view m_bytes;
    std::vector<Part> m_parts;
    GameChange m_change;
    std::int64_t m_clock = 0;

    // Of the game being gathered.
    std::size_t m_begin = 0;
    std::optional<std::int64_t> m_shownSince;
    bool m_lasted = false;
};

std::optional<Frame> wholeFrameAt(std::string_view bytes, std::size_t offset) {
    if (offset == bytes.size() || frameSizeAt(bytes, offset) > bytes.size() - offset)
        return std::nullopt;
    return decode(bytes.substr(offset));
}

} // namespace

NoGameYet::NoGameYet()
    : BadInput({TRANSLATABLE("Rules",
                             "not a replay, nor a NestrisChamps recording with a game in it")}) {}

std::int64_t GameChange::timeUntil(const Frame& frame) const {
    return m_previous ? timeBetween(*m_previous, frame) : 0;
}

bool GameChange::comesAt(const Frame& frame, const std::optional<Frame>& following) {
    constexpr std::int64_t longestJitter = 1000;
    // Each capture numbers its games afresh, so joined files can repeat an id.
    const bool restarted =
        m_hasScored && frame.showsNewGame() && following && following->showsNewGame();
    const bool changes = (frame.game && m_game && frame.game != m_game) ||
                         timeUntil(frame) < -longestJitter || restarted;
    if (changes)
        *this = {};
    m_previous = frame;
    if (frame.game)
        m_game = frame.game;
    m_hasScored =
        m_hasScored || (frame.reading && frame.reading->lines + frame.reading->score > 0 &&
                        following && following->reading == frame.reading);
    return changes;
}

File split(std::string_view bytes) {
    Splitter splitter(bytes);
    std::size_t offset = 0;
    for (std::optional<Frame> frame = wholeFrameAt(bytes, 0); frame;) {
        const std::size_t end = offset + frameSizeAt(bytes, offset);
        const std::optional<Frame> following = wholeFrameAt(bytes, end);
        splitter.add(offset, *frame, following);
        frame = following;
        offset = end;
    }
    splitter.endGameAt(offset);

    File file{splitter.parts(), offset < bytes.size()};
    if (file.parts.empty())
        throw NoGameYet();
    const std::int64_t first = file.parts.front().startsAfter;
    for (Part& part : file.parts)
        part.startsAfter -= first;
    return file;
}

std::vector<Frame> framesOf(const Part& part) {
    std::vector<Frame> frames;
    std::optional<Frame> previous;
    std::int64_t clock = 0;
    for (std::size_t offset = 0; offset < part.bytes.size();
         offset += frameSizeAt(part.bytes, offset)) {
        Frame frame = decode(part.bytes.substr(offset));
        if (previous && !frames.empty())
            clock += timeBetween(*previous, frame);
        previous = frame;
        frame.time = frames.empty() ? 0 : std::max(clock, frames.back().time);
        if (frame.reading)
            frames.push_back(frame);
    }
    return frames;
}

std::string write(Frames frames) {
    std::string bytes;
    for (const Frame& frame : frames)
        bytes += encode(frame);
    return bytes;
}

} // namespace rightwell::ngf
