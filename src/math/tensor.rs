//! 3 x 3 matrices of [`Lanes`], by rows.

use nalgebra::Matrix3;

use super::Lanes;

pub type Tensor<T> = [[T; 3]; 3];

pub fn rows(matrix: &Matrix3<f64>) -> Tensor<f64> {
    matrix.transpose().into()
}

pub fn matrix(rows: &Tensor<f64>) -> Matrix3<f64> {
    Matrix3::from(*rows).transpose()
}

/// The tensor whose entries are this expression of row and column. A closure might not be inlined.
macro_rules! tensor {
    (|$row:ident, $column:ident| $entry:expr) => {
        [
            tensor!($row = 0, $column, $entry),
            tensor!($row = 1, $column, $entry),
            tensor!($row = 2, $column, $entry),
        ]
    };
    ($row:ident = $index:literal, $column:ident, $entry:expr) => {{
        let $row: usize = $index;
        [
            {
                let $column: usize = 0;
                $entry
            },
            {
                let $column: usize = 1;
                $entry
            },
            {
                let $column: usize = 2;
                $entry
            },
        ]
    }};
}
pub(crate) use tensor;

#[inline(always)]
pub fn dot<T: Lanes>(a: &[T; 3], b: &[T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline(always)]
pub fn transpose<T: Lanes>(a: &Tensor<T>) -> Tensor<T> {
    tensor!(|i, j| a[j][i])
}

#[inline(always)]
pub fn product<T: Lanes>(a: &Tensor<T>, b: &Tensor<T>) -> Tensor<T> {
    tensor!(|i, j| dot(&a[i], &[b[0][j], b[1][j], b[2][j]]))
}

/// det(a) a^-T, which exists for any a.
#[inline(always)]
pub fn cofactor<T: Lanes>(a: &Tensor<T>) -> Tensor<T> {
    tensor!(|i, j| a[(i + 1) % 3][(j + 1) % 3] * a[(i + 2) % 3][(j + 2) % 3]
        - a[(i + 1) % 3][(j + 2) % 3] * a[(i + 2) % 3][(j + 1) % 3])
}
