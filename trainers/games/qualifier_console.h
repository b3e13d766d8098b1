#pragma once

#include "buttons.h"
#include "nes/region.h"

namespace rightwell {

/// The start level when A is held with Start: ten more, but only for 0-9, where the cartridge's
/// menu ends.
constexpr int levelWithA(int level) {
    return level < 10 ? level + 10 : level;
}

/// The screens around a game and their unskippable waits, so that a timed qualifier allows no more
/// games than a cartridge would. It is stepped on every frame, after the game if one is running.
class QualifierConsole {
public:
    enum class Stage : std::uint8_t {
        Legal,
        Title,
        GameType,
        LevelMenu,
        Starting,
        Playing, ///< From the frame before the game's frame 0 until the curtain is full.
        Curtain,
        Rocket,
    };

    QualifierConsole(nes::Region region, int level);

    void step(Buttons held);
    /// Tells the console that this frame filled the curtain.
    void curtainFull(std::int64_t score);

    Stage stage() const { return m_stage; }
    /// Frames spent on this stage.
    int frames() const { return m_frames; }
    /// Whether Start pressed on the next frame would be taken.
    bool takesStart() const;
    int menuLevel() const { return m_menuLevel; }
    /// The level of the game that was last started, which A may have raised.
    int startLevel() const { return m_startLevel; }

private:
    int byRegion(int ntsc, int pal) const { return m_region == nes::Region::Ntsc ? ntsc : pal; }
    void enter(Stage stage);
    void start(Buttons held);

    nes::Region m_region;
    int m_menuLevel;
    int m_startLevel;
    Stage m_stage = Stage::Legal;
    int m_frames = 0;
    bool m_rocketDue = false;
    Buttons m_held{Button::Start}; // the press that opened the qualifier is not a new one
};

} // namespace rightwell
