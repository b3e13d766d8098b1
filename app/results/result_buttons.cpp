#include "results/result_buttons.h"

#include "widgets/key_button.h"

#include <QKeyEvent>

namespace rightwell {

ResultButtons::ResultButtons(const Controls& controls, QBoxLayout::Direction direction)
    : m_retry((new KeyButton(controls))->withKeys(Action::Retry, std::nullopt)),
      m_choices{new KeyButton(controls), new KeyButton(controls)},
      m_review(new KeyButton(controls)),
      m_back((new KeyButton(controls, tr("Back")))->withKeys(Action::Back, Action::B)),
      m_all{m_retry, m_choices[0], m_choices[1], m_review, m_back} {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QBoxLayout(direction, this);
    layout->setContentsMargins({});
    for (KeyButton* button : m_all) {
        button->setFocusPolicy(Qt::StrongFocus);
        button->setProperty("role", "choice");
        button->setAutoDefault(true); // so that Enter presses it
        layout->addWidget(button, int(button != m_back));
    }
    for (int i = 0; i < std::ssize(m_choices); ++i)
        connect(m_choices[i], &QPushButton::clicked, this, [this, i] { emit chosen(i); });
    connect(m_retry, &QPushButton::clicked, this, &ResultButtons::retry);
    connect(m_review, &QPushButton::clicked, this, &ResultButtons::review);
    connect(m_back, &QPushButton::clicked, this, &ResultButtons::back);
}

void ResultButtons::setResult(const Result& result) {
    m_retry->setText(result.again);
    m_retry->setVisible(!result.again.isEmpty());
    m_review->setText(result.qualifier ? tr("See the games") : tr("Review"));
    m_review->setVisible(result.offersReview);
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_back, int(result.backIsDefault));
    m_back->setText(result.backIsDefault && !result.onward.isEmpty() ? result.onward : tr("Back"));
    m_back->setVisible(!result.again.isEmpty() || result.backIsDefault);
    for (int i = 0; i < std::ssize(m_choices); ++i) {
        const Result::Choice choice = result.choices.value(i);
        m_choices[i]->setText(QString(choice.name).replace('&', "&&"));
        m_choices[i]->setVisible(!choice.name.isEmpty());
        m_choices[i]->setEnabled(bool(choice.choose));
    }
}

void ResultButtons::focusUsual(const Result& result) {
    if (!result.again.isEmpty() || result.backIsDefault)
        (result.backIsDefault ? m_back : m_retry)->setFocus();
}

void ResultButtons::focusLike(const ResultButtons& other) {
    m_all.value(other.m_all.indexOf(other.focusWidget()), m_retry)->setFocus();
}

void ResultButtons::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit back();
    else
        event->ignore();
}

} // namespace rightwell
