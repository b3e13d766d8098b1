#include "screens/settings/binding_prompt.h"

#include "widgets/device_pixels.h"
#include "widgets/pad_picture.h"
#include "widgets/theme.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace rightwell {
namespace {

/// Puts the input at `index`. An action that had it gets the old one, so that none is left without.
template <class Map, class Input, class Same>
void bind(Map& map, std::size_t index, const Input& input, Same same) {
    Input& slot = map[index];
    if (const auto other = std::ranges::find_if(map, same); other != map.end())
        *other = slot;
    slot = input;
}

} // namespace

class BindingPrompt::Picture : public QWidget {
public:
    Buttons lit;
    QSize sizeHint() const override { return QSize(24, 9) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintPad(painter, useDevicePixels(painter, *this), lit);
    }
};

BindingPrompt::BindingPrompt(SettingsStore& settingsStore, Controls& controls, Keyboard& keyboard,
                             Gamepads& gamepads, Sound& sound)
    : m_settingsStore(settingsStore), m_controls(controls), m_keyboard(keyboard),
      m_gamepads(gamepads), m_sound(sound), m_settings(settingsStore.settings()),
      m_title(theme::richLabel()), m_text(theme::label({}, "hint")), m_picture(new Picture),
      m_close(new QPushButton) {
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(24);
    layout->addStretch();
    layout->addWidget(m_title);
    layout->addWidget(m_picture, 0, Qt::AlignHCenter);
    layout->addWidget(m_text);
    layout->addWidget(m_close, 0, Qt::AlignHCenter);
    layout->addStretch();
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_close->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Controls"));

    connect(m_close, &QPushButton::clicked, this, &BindingPrompt::close);
    connect(&keyboard, &Keyboard::heard, this, &BindingPrompt::hearKey);
    connect(&gamepads, &Gamepads::heard, this, &BindingPrompt::hearPad);
    connect(&gamepads, &Gamepads::unplugged, this, [this] {
        if (m_newMap)
            close();
    });
    connect(&controls, &Controls::released, this, &BindingPrompt::refresh);
    connect(&controls, &Controls::pressed, this, [this](Action action) {
        if (action == Action::Back || m_controls.held() == Buttons{Button::Select, Button::Start})
            close();
        refresh();
    });
}

void BindingPrompt::setUpPad(const QString& guid) {
    using enum Action;
    m_guid = guid;
    m_newMap.emplace();
    ask({Left, Right, Up, Down, A, B, Select, Start});
}

void BindingPrompt::confirmPad(const Gamepads::Pad& pad) {
    if (pad.layouts.isEmpty()) {
        setUpPad(pad.guid);
        return;
    }
    m_guid = pad.guid;
    m_layouts = pad.layouts;
    m_newMap.emplace();
    ask({Action::Left, Action::A});
}

void BindingPrompt::rebind(Action action) {
    ask({action});
}

void BindingPrompt::rebindShared(int slot) {
    m_sharedSlot = slot;
    ask({Action(slot % sharedActions)});
}

void BindingPrompt::test() {
    ask({});
}

void BindingPrompt::ask(QList<Action> actions) {
    m_toAsk = std::move(actions);
    m_keyboard.setListening(!m_toAsk.isEmpty());
    m_gamepads.setListening(!m_toAsk.isEmpty());
    m_controls.releaseAll();
    m_controls.setInGame(true);
    if (!std::exchange(m_open, true))
        emit opened();
    refresh();
}

void BindingPrompt::close() {
    if (!std::exchange(m_open, false))
        return;
    m_newMap.reset();
    m_layouts.clear();
    m_lastInput.clear();
    m_fitsNoLayout = false;
    m_sharedSlot.reset();
    m_keyboard.setListening(false);
    m_gamepads.setListening(false);
    m_controls.setInGame(false);
    m_settingsStore.save();
    emit closed();
}

void BindingPrompt::hearKey(const Key& key) {
    const bool cancels =
        key.code == defaultKeys()[int(Action::Back)].code && m_toAsk.first() != Action::Back;
    const auto same = [&key](const Key& other) { return other.code == key.code; };
    Settings& settings = m_settings;
    if (!cancels && m_sharedSlot)
        bind(settings.sharedKeys, std::size_t(*m_sharedSlot), key, same);
    else if (!cancels && !m_newMap)
        bind(settings.keys, settings.slotOf(m_toAsk.first()), key, same);
    if (cancels || !m_newMap)
        close();
}

void BindingPrompt::hearPad(const QString& guid, const QString& input) {
    const Gamepads& gamepads = m_gamepads;
    if (m_sharedSlot) {
        close(); // so that a player with only a pad is not stuck here
        return;
    }
    if (!m_newMap) {
        PadMap map = gamepads.mapOf(*std::ranges::find(gamepads.pads(), guid, &Gamepads::Pad::guid))
                         .value_or(PadMap{});
        bind(map, m_settings.slotOf(m_toAsk.first()), input,
             [&input](const QString& other) { return other == input; });
        m_settings.pads[guid] = map;
        close();
        return;
    }
    // Some pads report one press twice, as a hat and as an axis; only the first report counts.
    const auto& active = std::ranges::find(gamepads.pads(), guid, &Gamepads::Pad::guid)->active;
    const bool earlierStillHeld = (input != m_lastInput && active.contains(m_lastInput)) ||
                                  std::ranges::any_of(*m_newMap, [&active](const QString& bound) {
                                      return active.contains(bound);
                                  });
    if ((!m_guid.isEmpty() && guid != m_guid) || earlierStillHeld)
        return;
    m_guid = guid;
    hearNewPad(input);
}

void BindingPrompt::hearNewPad(const QString& input) {
    const std::size_t slot = m_settings.slotOf(m_toAsk.takeFirst());
    (*m_newMap)[slot] = m_lastInput = input;
    m_sound.play(Effect::MenuMove);
    if (!m_layouts.isEmpty()) {
        m_layouts.removeIf([&](const PadMap& layout) { return layout[slot] != input; });
        if (m_layouts.isEmpty()) {
            // From the first button again, since this press may have been a slip.
            m_fitsNoLayout = true;
            setUpPad(m_guid);
        } else if (m_toAsk.isEmpty()) {
            m_settings.pads[m_guid] = m_layouts.first();
            close();
            return;
        }
    }
    if (m_toAsk.isEmpty()) {
        m_settings.pads[m_guid] = *m_newMap;
        m_settingsStore.save();
        m_newMap.reset();
        test();
    }
    refresh();
}

void BindingPrompt::refresh() {
    if (!m_open)
        return;
    m_picture->update();
    m_close->setText(m_toAsk.isEmpty() ? tr("Done") : tr("Cancel"));
    if (m_toAsk.isEmpty()) {
        m_picture->lit = m_controls.held();
        m_title->setText(theme::heading(m_controls.isDown(Action::Retry) ? nameOf(Action::Retry)
                                                                         : tr("Try the buttons")));
        m_text->setText(tr("Each should light up while you hold it.\nSelect and Start together, or "
                           "%1, when you are done.")
                            .arg(m_settings.keys[int(Action::Back)].name));
        return;
    }
    const Action action = m_toAsk.first();
    m_picture->lit = action < Action::Retry ? Buttons{Button(action)} : Buttons{};
    m_title->setText(theme::heading(tr("Press %1 now").arg(nameOf(action))));
    const auto& pads = m_gamepads.pads();
    const auto pad = std::ranges::find(pads, m_guid, &Gamepads::Pad::guid);
    const QString name = pad == pads.end() ? tr("a pad") : pad->name;
    if (!m_layouts.isEmpty())
        m_text->setText(
            tr("%1 is new here. Two presses confirm its layout: press %2 of 2.\n"
               "A turns right; on a NES pad it is the button on the right.\nEsc skips this.")
                .arg(name, QString::number(3 - m_toAsk.size())));
    else if (m_newMap)
        m_text->setText(
            (m_fitsNoLayout ? tr("That is not the usual layout of this pad.") + '\n' : QString()) +
            tr("Setting up %1: button %2 of 8.\nEsc cancels.")
                .arg(name, QString::number(9 - m_toAsk.size())));
    else if (m_sharedSlot)
        m_text->setText(tr("Press the key that you want for it.") + '\n' + tr("Esc cancels."));
    else
        m_text->setText(tr("Press the key, or the pad's button, that you want for it.") +
                        (action == Action::Back ? QString() : '\n' + tr("Esc cancels.")));
}

} // namespace rightwell
