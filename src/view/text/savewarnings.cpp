#include "view/text/savewarnings.h"

#include "model/gamemodel.h"
#include "model/storage/storage.h"

#include <QDir>

SaveWarnings::SaveWarnings(const Storage &storage, const GameModel &game, QObject *parent)
    : QObject(parent)
{
    connect(&storage, &Storage::troubled, this, [this](const Trouble &trouble) {
        m_troubles.push_back(trouble);
        emit changed();
        emit warned(text());
    });
    connect(&game, &GameModel::restarted, this, [this] {
        m_troubles.clear();
        emit changed();
    });
}

QString SaveWarnings::text() const
{
    QStringList sentences;
    for (const Trouble &each : m_troubles)
        sentences << describe(each).arg(QDir::toNativeSeparators(each.path));
    return sentences.join(u'\n');
}

QString SaveWarnings::describe(const Trouble &trouble)
{
    switch (trouble.kind) {
    case Trouble::Damaged:
        return tr("The saved file was damaged, so it has been set aside as %1");
    case Trouble::TooNew:
        return tr("Playing without saving, because a newer version of the game wrote %1");
    case Trouble::Unreadable:
        return tr("Playing without saving, because this file cannot be read: %1");
    case Trouble::ReadOnly:
        return tr("You can play on, but the game cannot save: it may not write in %1");
    case Trouble::Locked:
        return tr("You can play on, but the game cannot save: another window is holding %1");
    case Trouble::WriteFailed:
        return tr("You can play on, but the game cannot save: the disk may be full at %1");
    }
    Q_UNREACHABLE();
}
