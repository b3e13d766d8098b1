#include "games/qualifier_console.h"

#include "nes/levels.h"
#include "nes/scoring.h"

namespace rightwell {

QualifierConsole::QualifierConsole(nes::Region region, int level)
    : m_region(region), m_menuLevel(level), m_startLevel(level) {}

void QualifierConsole::enter(Stage stage) {
    m_stage = stage;
    m_frames = 0;
}

bool QualifierConsole::takesStart() const {
    const int frame = m_frames + 1;
    switch (m_stage) {
    case Stage::Legal: return frame > byRegion(259, 208);
    case Stage::GameType: return frame >= 4;
    case Stage::Title:
    case Stage::LevelMenu: return frame >= 5;
    case Stage::Curtain: return !m_rocketDue;
    case Stage::Rocket: return frame >= 385;
    default: return false;
    }
}

void QualifierConsole::start(Buttons held) {
    if (m_stage == Stage::LevelMenu)
        m_startLevel = held.has(Button::A) ? levelWithA(m_menuLevel) : m_menuLevel;
    enter(m_stage < Stage::Starting ? Stage(int(m_stage) + 1) : Stage::LevelMenu);
}

void QualifierConsole::step(Buttons held) {
    const Buttons pressed = held.without(m_held);
    m_held = held;
    if (held == resetCombination) {
        enter(Stage::Legal);
        return;
    }
    if (pressed.has(Button::Start) && takesStart()) {
        start(held);
        return;
    }
    ++m_frames;
    if (m_stage == Stage::LevelMenu) {
        // As on the cartridge's grid of two rows of five.
        const int change = int(pressed.has(Button::Right)) - int(pressed.has(Button::Left)) +
                           5 * (int(pressed.has(Button::Down)) - int(pressed.has(Button::Up)));
        m_menuLevel = std::clamp(m_menuLevel + change, 0, nes::highestLevel);
    } else if (m_stage == Stage::Legal && m_frames == byRegion(259 + 258, 208 + 207)) {
        enter(Stage::Title);
    } else if (m_stage == Stage::Starting && m_frames == 4) {
        enter(Stage::Playing);
    } else if (m_stage == Stage::Curtain && m_rocketDue && m_frames == byRegion(133, 107)) {
        enter(Stage::Rocket);
    }
}

void QualifierConsole::curtainFull(std::int64_t score) {
    m_rocketDue = nes::rocketFor(score) != nes::Rocket::None;
    enter(Stage::Curtain);
}

} // namespace rightwell
