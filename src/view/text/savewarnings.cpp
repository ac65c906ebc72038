#include "view/text/savewarnings.h"

#include "model/match.h"
#include "view/widgets/messagearea.h"

#include <QDir>

SaveWarnings::SaveWarnings(Match &match, MessageArea *messages)
    : QObject(messages)
{
    connect(&match.storage(), &Storage::troubled, this, [this, messages](const Trouble &trouble) {
        m_troubles.push_back(trouble);
        messages->post(MessageArea::Warning, [this] {
            QStringList sentences;
            for (const Trouble &each : m_troubles)
                sentences << describe(each).arg(QDir::toNativeSeparators(each.path));
            return sentences.join(u'\n');
        });
    });
    connect(&match.game(), &GameModel::restarted, this, [this, messages] {
        m_troubles.clear();
        messages->clear(MessageArea::Warning);
    });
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
