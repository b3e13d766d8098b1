#pragma once

#include "devices/controls.h"
#include "devices/gamepads.h"
#include "devices/keyboard.h"
#include "devices/sound.h"
#include "settings/settings_store.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rightwell {

/// Asks the player to press a key or a pad's button for each action, and then shows a live picture
/// of the buttons to try them on.
class BindingPrompt : public QWidget {
    Q_OBJECT

public:
    BindingPrompt(SettingsStore& settingsStore, Controls& controls, Keyboard& keyboard,
                  Gamepads& gamepads, Sound& sound);

    /// Asks for each of the eight buttons on one pad; with no GUID, on the pad that answers first.
    void setUpPad(const QString& guid);
    /// For a model of pad not seen before. Asks for Left and A, and takes the layout that fits them
    /// among those that SDL suggests. If none fits, it goes on to `setUpPad`.
    void confirmPad(const Gamepads::Pad& pad);
    /// Asks for one action's key, or its input on any pad.
    void rebind(Action action);
    /// Asks for one of the keys of two players at one keyboard.
    void rebindShared(int slot);
    void test();

signals:
    void opened();
    void closed();

private:
    class Picture;

    void ask(QList<Action> actions);
    void hearKey(const Key& key);
    void hearPad(const QString& guid, const QString& input);
    void hearNewPad(const QString& input);
    void close();
    void refresh();

    SettingsStore& m_settingsStore;
    Controls& m_controls;
    Keyboard& m_keyboard;
    Gamepads& m_gamepads;
    Sound& m_sound;
    Settings& m_settings;
    QList<Action> m_toAsk;
    QString m_guid;
    std::optional<PadMap> m_newMap; ///< While a whole pad is being set up.
    QList<PadMap> m_layouts;        ///< While a pad is being confirmed: those that still fit.
    QString m_lastInput;
    bool m_fitsNoLayout = false;
    std::optional<int> m_sharedSlot;
    bool m_open = false;
    QLabel* m_title;
    QLabel* m_text;
    Picture* m_picture;
    QPushButton* m_close;
};

} // namespace rightwell
