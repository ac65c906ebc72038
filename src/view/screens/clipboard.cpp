#include "view/screens/clipboard.h"

#include "view/screens/explore/explorescreen.h"
#include "view/screens/feedback.h"
#include "view/screens/review/reviewscreen.h"
#include "view/screens/screenstack.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace {

// On X11, each request waits 5 s if the clipboard's owner hangs, and text() alone makes three.
QString textOnClipboard()
{
    const QMimeData *clipboard = QGuiApplication::clipboard()->mimeData();
    if (!clipboard || clipboard->formats().isEmpty())
        return {};
    return clipboard->text();
}

} // namespace

void Clipboard::copy(const Context &context)
{
    QMimeData *data = context.screens.top().copyData();
    context.screens.recordHelpUsed();
    const bool hasPicture = data->hasImage();
    QGuiApplication::clipboard()->setMimeData(data);
    context.feedback.show([hasPicture] {
        return hasPicture ? tr("Copied, as a picture and as text.") : tr("Copied, as text.");
    });
}

void Clipboard::paste(const Context &context)
{
    const QString text = textOnClipboard();
    const Notation::ParseResult pasted = Notation::read(text, context.settings.numbering());
    if (context.screens.top().paste(pasted, text))
        return;
    if (!pasted.position) {
        context.feedback.refuse(
            [pasted] { return tr("Cannot paste that. %1").arg(pasted.remark()); });
        return;
    }
    const Position &position = *pasted.position;
    context.screens.recordHelpUsed();
    if (position.startsFromEmptyBoard() && position.board().isOver())
        context.screens.open(
            new ReviewScreen(context, position.moves, {}, ReviewScreen::PastedGame));
    else
        context.screens.open(
            new ExploreScreen(context, position, ExploreScreen::NewPosition, pasted.mayOBeNext));
    if (pasted.remark)
        context.feedback.show(pasted.remark);
}
