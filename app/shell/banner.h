#pragma once

#include <QFrame>
#include <QMap>

class QLabel;
class QPushButton;

namespace rightwell {

/// The strip above the screens. It shows messages, and trouble for as long as that lasts.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Store : std::uint8_t { History, Settings };

    Banner();

    /// Says how something that the player asked for went, in place of the last such message.
    void say(const QString& message);
    /// Adds something that happened by itself, which no later message replaces.
    void addNotice(const QString& notice);
    /// An empty message ends a store's trouble. The same message again does not undo a dismissal.
    void setTrouble(Store store, const QString& message);
    void offerRescue(bool offered);
    void dismiss();
    /// As `dismiss`, but trouble that is reported again shows again.
    void clear();
    /// The board must not move under the player's hands, so during a game the banner waits.
    void setHeldBack(bool heldBack);

signals:
    void rescueWanted();

private:
    void refresh();

    QLabel* m_text;
    QPushButton* m_rescue;
    QString m_message;
    QStringList m_notices;
    QMap<Store, QString> m_troubles;
    QMap<Store, QString> m_dismissed;
    bool m_heldBack = false;
};

} // namespace rightwell
