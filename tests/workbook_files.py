"""Writing small workbooks for the tests."""

from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def xlsx(path, tabs):
    """Each tab is a list of rows, or its values by address."""
    book = Workbook()
    book.remove(book.active)
    for title, content in tabs.items():
        sheet = book.create_sheet(title)
        if isinstance(content, dict):
            for address, value in content.items():
                sheet[address] = value
        else:
            for row in content:
                sheet.append(row)
    book.save(path)


def ods(path, rows, repeats=1):
    def cell(value):
        if isinstance(value, str):
            text = f"<text:p>{escape(value)}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    # Spreadsheets pad a sheet to its full size with repeated empty cells.
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        f"{''.join(map(cell, row))}{padding}</table:table-row>"
        for row in rows
    )
    body += f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"'
        for it in ("office", "table", "text")
    )
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Party">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def rewrite(path, old, new):
    """Change the XML inside a workbook, for what the writers above cannot say."""
    with ZipFile(path) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    assert any(old.encode() in xml for xml in parts.values())
    with ZipFile(path, "w") as book:
        for name, xml in parts.items():
            book.writestr(name, xml.replace(old.encode(), new.encode()))
