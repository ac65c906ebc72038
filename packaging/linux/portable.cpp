// Only in the portable archive: two things that its small, static Qt lacks.

#include <QEvent>
#include <QGuiApplication>
#include <QWidget>

#include <cstdlib>
#include <xcb/xcb.h>

namespace {

xcb_atom_t atomNamed(xcb_connection_t *connection, std::string_view name)
{
    xcb_intern_atom_reply_t *reply = xcb_intern_atom_reply(
        connection, xcb_intern_atom(connection, 0, name.size(), name.data()), nullptr);
    const xcb_atom_t atom = reply ? reply->atom : xcb_atom_t{XCB_ATOM_STRING};
    std::free(reply);
    return atom;
}

// This Qt does without Xlib, which the archive would have to carry, and so gives a window only the
// newer of X11's two titles. Some tools still look for the older one.
class TitleCopier : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *object, QEvent *event) override
    {
        if (event->type() != QEvent::Show && event->type() != QEvent::WindowTitleChange)
            return false;
        const auto *window = qobject_cast<QWidget *>(object);
        const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
        if (x11 && window && window->internalWinId()) {
            static const xcb_atom_t utf8 = atomNamed(x11->connection(), "UTF8_STRING");
            const QByteArray title = window->windowTitle().toUtf8();
            xcb_change_property(x11->connection(), XCB_PROP_MODE_REPLACE, window->internalWinId(),
                                XCB_ATOM_WM_NAME, utf8, 8, title.size(), title.constData());
        }
        return false;
    }
};

void startCopyingTitles()
{
    QCoreApplication *application = QCoreApplication::instance();
    application->installEventFilter(new TitleCopier(application));
}

// It has no plugin for fcitx5 either, but that input method also answers on ibus's portal.
void reachFcitxThroughIbus()
{
    if (qgetenv("QT_IM_MODULE").startsWith("fcitx")) {
        qputenv("QT_IM_MODULES", "ibus");
        qputenv("IBUS_USE_PORTAL", "1");
    }
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(reachFcitxThroughIbus)
Q_COREAPP_STARTUP_FUNCTION(startCopyingTitles)
