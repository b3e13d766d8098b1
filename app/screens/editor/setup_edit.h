#pragma once

#include "games/setup.h"

#include <QUndoCommand>

#include <functional>

namespace rightwell {

/// One change to the editor's position, which can be undone.
class SetupEdit : public QUndoCommand {
public:
    static constexpr int noStroke = -1;

    /// Edits with the same `stroke` are undone together.
    SetupEdit(Setup before, Setup after, int stroke, std::function<void(const Setup&)> apply)
        : m_before(std::move(before)), m_after(std::move(after)), m_stroke(stroke),
          m_apply(std::move(apply)) {}

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }
    int id() const override { return m_stroke; }
    bool mergeWith(const QUndoCommand* later) override {
        m_after = static_cast<const SetupEdit*>(later)->m_after;
        return true;
    }

private:
    Setup m_before;
    Setup m_after;
    int m_stroke;
    std::function<void(const Setup&)> m_apply;
};

} // namespace rightwell
