#pragma once

#include <QObject>

class QKeyEvent;

// Makes a held key, or a double click, act once anywhere in the program. The repeat is the danger:
// by the time it comes, something else may have the focus or lie under the pointer. There is no
// lockout by time, so fast play is fine.
class RepeatGuard : public QObject
{
    Q_OBJECT

public:
    explicit RepeatGuard(QObject *parent);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    bool isUnwantedRepeat(const QKeyEvent &press) const;

    std::pair<quint32, quint64> m_lastRelease; // which key, and when
    bool m_hasTypedSinceClick = false;
};
