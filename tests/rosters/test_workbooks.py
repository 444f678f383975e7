"""What a workbook holds besides the values that its cells show."""

from pathlib import Path

import pytest
from openpyxl import load_workbook
from workbook_files import ods, rewrite, xlsx

HEAD = ["name", "max hp", "current hp", "share"]
SEVEN = 'office:value-type="float" office:value="7"'


def test_a_formula_without_its_result_is_refused_by_its_cell(pte):
    xlsx("r.xlsx", {"Party": [HEAD, ["A", 40, "=B2-28"], ['="B"', "=B2/2"]]})
    said = str(pte.refuses("import r.xlsx", 'row 2, column C (current hp): "=B2-28". The file'))
    assert "row 3, column A (name)" in said
    ods("r.ods", [HEAD, ["A", 40, 7]])
    rewrite("r.ods", SEVEN, 'table:formula="of:=[.B2]-28"')
    pte.refuses("import r.ods", 'column C (current hp): "=[.B2]-28". The file holds')


@pytest.mark.parametrize(("kind", "result", "hp"), [("n", "12", 12), ("str", "", 40)])
def test_a_formula_is_its_stored_result_and_may_lack_one_where_it_is_not_used(
    pte, kind, result, hp
):
    xlsx("r.xlsx", {"Party": [HEAD, ["A", 40, 7, "=C2/B2"]]})
    rewrite("r.xlsx", 't="n"><v>7</v>', f't="{kind}"><f>X1</f><v>{result}</v>')
    pte("import r.xlsx")
    pte.expect("A", hp=hp)


def test_a_broken_formula_is_no_name(pte):
    xlsx("r.xlsx", {"Party": [HEAD, ["#REF!", 40]]})
    pte.refuses("import r.xlsx", 'column A (name): "#REF!". The spreadsheet could not')


@pytest.mark.parametrize(
    ("number", "hp"),
    [("30.000000000000004", 30), ("29.999999999999996", 30), ("-4.440892098500626e-16", 0)],
)
def test_the_noise_of_a_spreadsheets_arithmetic_is_no_fraction(pte, number, hp):
    xlsx("r.xlsx", {"Party": [HEAD, ["A", 40, 7]]})
    rewrite("r.xlsx", "<v>7</v>", f"<v>{number}</v>")
    Path("r.csv").write_text(f"name,max hp,current hp\nB,40,{number}")
    pte("import r.xlsx r.csv")
    assert (pte["A"]["hp"], pte["B"]["hp"]) == (hp, hp)


def test_a_real_fraction_is_refused(pte):
    xlsx("r.xlsx", {"Party": [HEAD, ["A", 40, 29.9999]]})
    pte.refuses("import r.xlsx", "It needs a whole number")


def test_hidden_rows_are_named(pte):
    xlsx("r.xlsx", {"Party": [HEAD, ["A", 9], ["B", 9], [], ["C", 9]]})
    book = load_workbook("r.xlsx")
    book.active.row_dimensions.group(3, 9, hidden=True)
    book.save("r.xlsx")
    assert "tab Party that were read all the same: 3 and 5." in pte("import r.xlsx").text
    ods("r.ods", [HEAD, [7, 9]])
    row = f'table:number-rows-repeated="1"><table:table-cell {SEVEN}'
    rewrite("r.ods", row, f'table:visibility="filter" {row}')
    assert (
        "Hidden rows of r.ods, tab Party that were read all the same: 2."
        in pte("import r.ods").text
    )


@pytest.mark.parametrize(
    ("number", "shown_as"), [(1e12, "[h]:mm:ss"), (-2e9, "[h]:mm:ss"), (-1e20, "yyyy-mm-dd")]
)
def test_an_absurd_date_is_refused_by_its_cell(pte, number, shown_as):
    xlsx("r.xlsx", {"Party": [HEAD, ["A", 40]]})
    book = load_workbook("r.xlsx")
    book.active.cell(2, 3, number).number_format = shown_as
    book.save("r.xlsx")
    pte.refuses("import r.xlsx", "r.xlsx, tab Party, cell C2: a date or a time is far beyond")


@pytest.mark.parametrize(
    "value",
    [
        '"date" office:date-value="+99999-01-01"',
        '"time" office:time-value="PT99999999999999H00M00S"',
    ],
)
def test_an_absurd_date_in_an_ods_file_is_refused(pte, value):
    ods("r.ods", [HEAD, ["A", 40, 7]])
    rewrite("r.ods", SEVEN, f"office:value-type={value}")
    pte.refuses("import r.ods", "r.ods, tab Party")
