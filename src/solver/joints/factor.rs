//! The sparse LDLt factors of A = G M^-1 G^T + Sigma.
//!
//! Two rows are coupled when they share a body. That pattern never changes, so it is ordered and
//! analysed once, and A is assembled in that order. A row of given effort has no unknown, and stands in A as a row of the identity.
//! So does a row at its bound, which keeps its place in the pattern.

use std::collections::BTreeMap;

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::sparse::linalg::SupernodalThreshold;
use faer::sparse::linalg::cholesky::{
    CholeskySymbolicParams, LdltRef, SymbolicCholesky, SymmetricOrdering, factorize_symbolic_cholesky,
};
use faer::sparse::{SparseColMatRef, SymbolicSparseColMat};
use faer::{Conj, MatMut, Par, Side};

use super::Row;
use crate::math::Vec6;
use crate::problem::{JointProblem, RowLaw};

/// The least Sigma as a fraction of A's diagonal. Below it, rounding could make the pivot of a
/// redundant row zero or negative.
const LEAST_REGULARISATION: f64 = 1e-13;

/// The joint system could not be factored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SingularJoints;

/// Two Jacobian blocks on one body, and the entry of A to which their product adds.
struct Coupling {
    blocks: [usize; 2],
    entry: usize,
}

pub(super) struct Factor {
    /// The rows, in the order of elimination.
    order: Vec<usize>,
    /// The upper triangle of A, in that order.
    pattern: SymbolicSparseColMat<usize>,
    entries: Vec<f64>,
    /// By row, its entry on the diagonal.
    diagonal: Vec<usize>,
    couplings: Vec<Coupling>,
    symbolic: SymbolicCholesky<usize>,
    factors: Vec<f64>,
    /// A right side, in the order of elimination.
    ordered: Vec<f64>,
    workspace: MemBuffer,
}

impl Factor {
    /// Analyses the pattern of `problem`.
    pub fn new(problem: &JointProblem) -> Result<Self, SingularJoints> {
        let size = problem.rows.len();
        let pairs = coupled_blocks(problem);
        let column_and_row =
            |[first, second]: [usize; 2]| (problem.blocks[second].row, problem.blocks[first].row);
        let mut places: Vec<_> =
            pairs.iter().copied().map(column_and_row).chain((0..size).map(|row| (row, row))).collect();
        places.sort_unstable();
        places.dedup();

        let fill_reducing = analyse(&pattern_of(size, &places), SymmetricOrdering::Amd)?;
        let (order, ranks) = match fill_reducing.perm() {
            Some(permutation) => (permutation.arrays().0.to_vec(), permutation.arrays().1.to_vec()),
            None => ((0..size).collect(), (0..size).collect()),
        };
        let reorder =
            |(column, row): (usize, usize)| (ranks[column].max(ranks[row]), ranks[column].min(ranks[row]));
        places.sort_by_key(|&place| reorder(place).0);
        let entries: BTreeMap<_, _> = places.iter().copied().zip(0..).collect();
        let couplings = pairs
            .iter()
            .map(|&blocks| Coupling { blocks, entry: entries[&column_and_row(blocks)] })
            .collect();
        let diagonal = (0..size).map(|row| entries[&(row, row)]).collect();
        let pattern = pattern_of(size, &places.iter().copied().map(reorder).collect::<Vec<_>>());

        let symbolic = analyse(&pattern, SymmetricOrdering::Identity)?;
        let workspace = MemBuffer::new(
            (symbolic.factorize_numeric_ldlt_scratch::<f64>(Par::Seq, Default::default()))
                .or(symbolic.solve_in_place_scratch::<f64>(1, Par::Seq)),
        );
        let (entries, factors) = (vec![0.0; places.len()], vec![0.0; symbolic.len_val()]);
        Ok(Self {
            order,
            pattern,
            entries,
            diagonal,
            couplings,
            symbolic,
            factors,
            ordered: vec![0.0; size],
            workspace,
        })
    }

    /// Assembles and factors A, given M^-1 G^T by block. It notes each row's diagonal entry.
    pub fn update(
        &mut self,
        problem: &JointProblem,
        block_responses: &[Vec6],
        rows: &mut [Row],
    ) -> Result<(), SingularJoints> {
        self.entries.fill(0.0);
        for &Coupling { blocks: [first, second], entry } in &self.couplings {
            self.entries[entry] += problem.blocks[first].jacobian.dot(&block_responses[second]);
        }
        for (&entry, row) in self.diagonal.iter().zip(&mut *rows) {
            let diagonal = &mut self.entries[entry];
            row.mobility = *diagonal + row.sigma;
            *diagonal += row.sigma.max(LEAST_REGULARISATION * *diagonal);
        }
        if !problem.bounds.is_empty() {
            self.leave_out_given(rows);
        }
        let factored = self.symbolic.factorize_numeric_ldlt(
            &mut self.factors,
            SparseColMatRef::new(self.pattern.as_ref(), &self.entries),
            Side::Upper,
            Default::default(),
            Par::Seq,
            MemStack::new(&mut self.workspace),
            Default::default(),
        );
        factored.map(|_| ()).map_err(|_| SingularJoints)
    }

    fn leave_out_given(&mut self, rows: &[Row]) {
        for column in 0..rows.len() {
            for entry in self.pattern.col_range(column) {
                let row = self.pattern.row_idx()[entry];
                if rows[self.order[row]].given.is_some() || rows[self.order[column]].given.is_some() {
                    self.entries[entry] = if row == column { 1.0 } else { 0.0 };
                }
            }
        }
    }

    /// Replaces b with A^-1 b.
    pub fn solve(&mut self, values: &mut [f64]) {
        let size = values.len();
        self.ordered.iter_mut().zip(&self.order).for_each(|(ordered, &row)| *ordered = values[row]);
        LdltRef::new(&self.symbolic, &self.factors).solve_in_place_with_conj(
            Conj::No,
            MatMut::from_column_major_slice_mut(&mut self.ordered, size, 1),
            Par::Seq,
            MemStack::new(&mut self.workspace),
        );
        self.ordered.iter().zip(&self.order).for_each(|(&ordered, &row)| values[row] = ordered);
    }
}

/// From the column and the row of each entry, by rising column.
fn pattern_of(size: usize, places: &[(usize, usize)]) -> SymbolicSparseColMat<usize> {
    let column_starts = (0..=size).map(|column| places.partition_point(|place| place.0 < column)).collect();
    let rows = places.iter().map(|&(_, row)| row).collect();
    SymbolicSparseColMat::new_unsorted_checked(size, size, column_starts, None, rows)
}

fn analyse(
    pattern: &SymbolicSparseColMat<usize>,
    ordering: SymmetricOrdering<usize>,
) -> Result<SymbolicCholesky<usize>, SingularJoints> {
    // The simplicial kernels are scalar, so the bits do not depend on the CPU's vector width.
    let parameters = CholeskySymbolicParams {
        supernodal_flop_ratio_threshold: SupernodalThreshold::FORCE_SIMPLICIAL,
        ..Default::default()
    };
    factorize_symbolic_cholesky(pattern.as_ref(), Side::Upper, ordering, parameters)
        .map_err(|_| SingularJoints)
}

/// Every pair of blocks on the same body, the earlier row first, and each block with itself.
fn coupled_blocks(problem: &JointProblem) -> Vec<[usize; 2]> {
    let mut blocks_by_body = vec![Vec::new(); problem.masses.len()];
    let mut pairs = Vec::new();
    for (index, block) in problem.blocks.iter().enumerate() {
        if !matches!(problem.rows[block.row], RowLaw::Effort(_)) {
            let on_body = &mut blocks_by_body[block.body.0];
            on_body.push(index);
            pairs.extend(on_body.iter().map(|&earlier| [earlier, index]));
        }
    }
    pairs
}
